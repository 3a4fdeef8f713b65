import { SendRawEmailCommand, SESClient } from '@aws-sdk/client-ses'
import MailComposer from 'nodemailer/lib/mail-composer'
import { CLIENT_OPTIONS, env, lazy } from '#core/env'
import { readFile } from '#core/files'
import { render } from '#core/message'
import type { Tasks } from '#core/outbox'
import { getSettings } from '#core/settings'

export const ses = lazy(() => new SESClient(CLIENT_OPTIONS))

export async function sendMail({ to, message, attachments = [] }: Tasks['mail']): Promise<void> {
  const club = await getSettings()
  const from = { name: club.name, address: env('MAIL_SENDER') }
  const files = await Promise.all(
    attachments.map(async ({ key, ...file }) => ({ ...file, content: await readFile(key) })),
  )
  const mime = await new MailComposer({
    from,
    to,
    replyTo: club.email ?? undefined,
    attachments: files,
    ...render(message, club.name),
  })
    .compile()
    .build()
  await ses().send(
    new SendRawEmailCommand({
      Destinations: [to],
      RawMessage: { Data: mime },
      ConfigurationSetName: env('MAIL_CONFIGURATION_SET'),
    }),
  )
}
