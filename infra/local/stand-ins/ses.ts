import type { Server } from 'node:http'
import { createRequire } from 'node:module'
import { SendRawEmailCommand } from '@aws-sdk/client-ses'
import MailComposer from 'nodemailer/lib/mail-composer'
import { ses } from '../../../functions/src/worker/mailer'
import { LOCAL } from '../environment'
import { asService, listen, LOOPBACK, readAll, type Service } from '../http'

const require = createRequire(import.meta.url)
const startServer: (address: { host: string; port: number }) => Promise<Server> = require('aws-ses-v2-local').default

export interface StoredMail {
  messageId: string
  from: string
  destination: { to: string[] }
  subject: string
  body: { text?: string; html?: string }
  attachments: { filename?: string; contentType: string; content: string }[]
  /** Epoch seconds. */
  at: number
}

export interface Ses extends Service {
  /** `refuse` gives the SES error code with which to turn a mail down, if any. */
  faults: { refuse?: (recipient: string) => string | undefined }
  /** Oldest first. Kept in memory only. */
  store: () => Promise<{ emails: StoredMail[] }>
}

export async function startSes(): Promise<Ses> {
  const inner = asService(await startServer({ host: LOOPBACK, port: 0 }))
  const faults: Ses['faults'] = {}

  const front = await listen(async (request, response) => {
    const body = String(await readAll(request))
    const code = faults.refuse?.(new URLSearchParams(body).get('Destinations.member.1') ?? '')
    if (code) return response.writeHead(400).end(`<ErrorResponse><Error><Code>${code}</Code></Error></ErrorResponse>`)
    const headers = { authorization: 'AWS', 'content-type': 'application/x-www-form-urlencoded' }
    const answer = await fetch(inner.url, { method: 'POST', headers, body })
    response.writeHead(answer.status, { 'content-type': 'text/xml' }).end(await answer.text())
  })

  return {
    url: front.url,
    faults,
    store: async () => (await fetch(`${inner.url}/store`)).json(),
    close: async () => {
      await Promise.all([front.close(), inner.close()])
    },
  }
}

/** Sends a mail as Cognito does: HTML only, through SES. */
export async function sendAsCognito(mail: { to: string; subject: string; html: string }): Promise<void> {
  const Data = await new MailComposer({ ...mail, from: LOCAL.sender }).compile().build()
  await ses().send(new SendRawEmailCommand({ Destinations: [mail.to], RawMessage: { Data } }))
}
