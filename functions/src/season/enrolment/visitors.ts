import { spend } from '#people/public'
import { linkExpired } from '#platform/errors'
import { digest, newSecret } from '#platform/ids'
import { enqueue } from '#platform/outbox'
import { expiresIn, get, type Key } from '#platform/table'
import { insert, put, type Write } from '#platform/writes'
import { CONFIRMATION_DAYS, type Application } from '#shared/season/enrolment/preinscriptions'
import { originAmong, record } from './applying'
import { pleaseConfirm } from './notices'
import { getPreinscriptions } from './store'

/** A visitor's form until it is confirmed; then only the way to its rows, so that the link can be opened again. */
type JoinRequest = { applications: Application[] } | { preinscriptionIds: string[] }

const requestKey = (token: string): Key => ({ pk: `JOIN#${digest(token)}`, sk: 'JOIN' })

const requestItem = (token: string, request: JoinRequest, now: Date): Parameters<typeof put>[0] => ({
  ...request,
  ...requestKey(token),
  entity: 'join-request',
  ttl: expiresIn(CONFIRMATION_DAYS, now),
})

/** Reads nothing about the address or the person, so its answer can tell nothing about them. */
export function askToConfirm(to: string, applications: Application[], visitor: string, now: Date): Write[] {
  const token = newSecret()
  return [
    spend('visitor', visitor, now),
    // Counted apart, so that a stranger at /join cannot use up the allowance for password resets.
    spend('recipient', `join ${to}`, now),
    spend('club', 'join', now),
    insert(requestItem(token, { applications }, now)),
    enqueue({ kind: 'mail', to, message: pleaseConfirm(applications, token) }),
  ]
}

export async function follow(token: string): Promise<{ people: Application[]; confirmed: boolean }> {
  const request = await get<JoinRequest>(requestKey(token))
  if (request && 'applications' in request) return { people: request.applications, confirmed: false }
  const ids = request?.preinscriptionIds ?? []
  const rows = await getPreinscriptions(ids)
  if (rows.length > 0) return { people: rows.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)), confirmed: true }
  throw linkExpired("Ce lien n'est plus valable. Veuillez remplir à nouveau le formulaire.")
}

/** The window and the prices are those of the day on which the form was sent. */
export async function confirm(token: string, now: Date): Promise<{ people: Application[]; writes: Write[] }> {
  const { people, confirmed } = await follow(token)
  if (confirmed) return { people, writes: [] }
  const { rows, writes } = await record(people, originAmong([]), now)
  const preinscriptionIds = rows.map(({ id }) => id)
  const spent = put(requestItem(token, { preinscriptionIds }, now), { when: 'attribute_exists(applications)' })
  return { people: rows, writes: [spent, ...writes] }
}
