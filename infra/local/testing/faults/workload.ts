import { createEvent } from '#server/life/events/fixtures'
import { createProduct } from '#server/money/shop/fixtures'
import { createPlan, createTeam } from '#server/site/articles/fixtures'
import { changeSettings } from '#server/site/pages/settings/fixtures'
import type { EventDetail } from '#shared/life/events/events'
import type { Product } from '#shared/money/shop/shop'
import type { SiteConfig } from '#shared/platform/contract'
import { client, DEMO_PASSWORD, type Person } from '../../client'
import { ADMIN_EMAIL } from '../../club'
import { seeded } from '../random'
import { insist, patientClient, type Network } from './patient-client'
import { stories, type Story } from './stories'

export const STOCK = 10_000
const MEMBERS = 4
const AT_ONCE = 6

/** People at work on one club, over HTTP alone, and what they have been promised. */
export interface Workload {
  network: Network
  admin: Person
  members: Person[]
  crowded: EventDetail
  product: Product
  planId: string
  teamId: string
  promised: { items: { entity: string; fields: object }[]; mails: { to: string; pattern: string }[] }
  /** Exactly one item must have these fields. */
  stored: (entity: string, fields: object) => void
  /** Exactly one mail to this address must match. */
  mailed: (to: string, pattern: string) => void
}

async function signInAs(network: Network, email: string): Promise<Person> {
  const site = await network.site()
  const config = (await (await fetch(`${site}/config.json`)).json()) as Required<SiteConfig>
  const ask = (operation: string, call: object): Promise<Response> =>
    fetch(config.userPoolEndpoint, {
      method: 'POST',
      headers: { 'x-amz-target': `AWSCognitoIdentityProviderService.${operation}` },
      body: JSON.stringify({ UserPoolId: config.userPoolId, ClientId: config.userPoolClientId, ...call }),
    })
  await ask('AdminSetUserPassword', { Username: email, Password: DEMO_PASSWORD, Permanent: true })
  const AuthParameters = { USERNAME: email, PASSWORD: DEMO_PASSWORD }
  const answer = await ask('InitiateAuth', { AuthFlow: 'USER_PASSWORD_AUTH', AuthParameters })
  const token: string = (await answer.json()).AuthenticationResult.AccessToken
  const me = await client(site, token).call('GET /api/me')
  return { ...patientClient(network, token), token, email, accountId: me.id, memberId: me.members[0]?.id ?? '' }
}

async function invite(network: Network, admin: Person, email: string): Promise<Person> {
  await admin.call('POST /api/accounts', { body: { firstName: 'Lou', lastName: 'Lob', email } })
  // The invitation replaces the password, so it must have left before one is chosen.
  await insist(async () => {
    const inbox = await (await fetch(`${await network.site()}/_mail/store`)).text()
    if (!inbox.includes(email)) throw new Error(`${email} was not invited`)
  }, 2000)
  return signInAs(network, email)
}

/** For an empty club, with no fault yet. */
export async function prepareWorkload(site: Network['site']): Promise<Workload> {
  const network: Network = { site, created: [], unanswered: 0 }
  const admin = await signInAs(network, ADMIN_EMAIL)
  const members = await Promise.all(
    Array.from({ length: MEMBERS }, (_, n) => invite(network, admin, `member${n}@example.org`)),
  )
  await changeSettings(admin, { shopOpen: true })
  const team = await createTeam(admin)
  const memberIds = members.map(({ memberId }) => memberId)
  await admin.call('PUT /api/teams/{id}/roster', { params: team, body: { memberIds, version: 0 } })

  const promised: Workload['promised'] = { items: [], mails: [] }
  const workload: Workload = {
    network,
    admin,
    members,
    crowded: await createEvent(admin, [2]),
    product: await createProduct(admin, { stock: { unique: STOCK } }),
    planId: (await createPlan(admin)).id,
    teamId: team.id,
    promised,
    stored: (entity, fields) => promised.items.push({ entity, fields }),
    mailed: (to, pattern) => promised.mails.push({ to, pattern }),
  }
  workload.stored('event', { id: workload.crowded.id })
  for (const { accountId, memberId } of [admin, ...members]) {
    workload.stored('account', { id: accountId })
    workload.stored('member', { id: memberId })
  }
  return workload
}

let told = 0

export function tell(workload: Workload, story: Story): Promise<void> {
  const [member, other] = seeded(`cast ${++told}`).shuffle(workload.members) as [Person, Person]
  return story(workload, `tag${told}x`, member, other)
}

/** Tells every story `rounds` times, in a seeded order and several at once. */
export async function runWorkload(workload: Workload, rounds: number): Promise<void> {
  const left = seeded('stories').shuffle(Array.from({ length: rounds }, () => Object.values<Story>(stories)).flat())
  const work = async (): Promise<void> => {
    for (let story; (story = left.pop());) await tell(workload, story)
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work))
}
