import { randomBytes } from 'node:crypto'
import { Refusal } from '#core/errors'
import { digest } from '#core/ids'
import { enqueue } from '#core/outbox'
import { spend } from '#core/quota'
import { expiresIn, get, type Key } from '#core/table'
import { insert, put, type Write } from '#core/writes'
import { CONFIRMATION_DAYS, type Application } from '#shared/preinscriptions'
import { record } from './applying'
import { pleaseConfirm } from './notices'
import { findPreinscription } from './store'

/** A visitor's form until it is confirmed; then only the way to its row, so that the link can be opened again. */
type JoinRequest = { application: Application } | { preinscriptionId: string }

const requestKey = (token: string): Key => ({ pk: `JOIN#${digest(token)}`, sk: 'JOIN' })

const requestItem = (token: string, request: JoinRequest, now: Date): Parameters<typeof put>[0] => ({
  ...request,
  ...requestKey(token),
  entity: 'join-request',
  ttl: expiresIn(CONFIRMATION_DAYS, now),
})

/** Reads nothing about the address or the person, so its answer can tell nothing about them. */
export function askToConfirm(application: Application, visitor: string, now: Date): Write[] {
  const token = randomBytes(24).toString('base64url')
  return [
    spend('visitor', visitor, now),
    // Counted apart, so that a stranger at /join cannot use up the allowance for password resets.
    spend('recipient', `join ${application.email}`, now),
    spend('club', 'join', now),
    insert(requestItem(token, { application }, now)),
    enqueue({ kind: 'mail', to: application.email, message: pleaseConfirm(application, token) }),
  ]
}

export async function follow(token: string): Promise<{ application: Application; confirmed: boolean }> {
  const request = await get<JoinRequest>(requestKey(token))
  if (request && 'application' in request) return { application: request.application, confirmed: false }
  const row = request && (await findPreinscription(request.preinscriptionId))
  if (row) return { application: row, confirmed: true }
  throw new Refusal(404, 'link_expired', "Ce lien n'est plus valable. Veuillez remplir à nouveau le formulaire.")
}

/** The window and the price are those of the day on which the form was sent. */
export async function confirm(token: string, now: Date): Promise<{ row: Application; writes: Write[] }> {
  const { application, confirmed } = await follow(token)
  if (confirmed) return { row: application, writes: [] }
  const { row, writes } = await record(application, { source: 'visitor' }, now)
  const spent = put(requestItem(token, { preinscriptionId: row.id }, now), { when: 'attribute_exists(application)' })
  return { row, writes: [spent, ...writes] }
}
