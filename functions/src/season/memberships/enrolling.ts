import {
  adjustHeadcount,
  everyMember,
  getMembers,
  linkAddresses,
  notify,
  replaceMember,
  type Member,
} from '#people/public'
import { conflict, invalid } from '#platform/errors'
import type { Write } from '#platform/writes'
import { fullName, parisDate } from '#shared/platform/format'
import { seasonName, seasonOf } from '#shared/platform/season'
import type { BatchInput, EnrolmentInput } from '#shared/season/memberships/memberships'
import { feeWrites, type Change } from './books'
import { dueCents, type Membership } from './model'
import { welcome } from './notices'
import { pay } from './paying'
import { enrolledFor, identify, type Identified } from './people'
import { getMemberships } from './store'
import { termsOf } from './terms'

async function identifyAll({ people, season }: EnrolmentInput, now: Date): Promise<Identified[]> {
  const found: Identified[] = []
  let stored: Member[] | undefined
  const known = async (): Promise<Member[]> => [
    ...(stored ??= await everyMember()),
    ...found.map(({ member }) => member),
  ]
  for (const person of people) {
    const next = await identify(person, season, known, now)
    if (found.some(({ member, row }) => member.id === next.member.id || (row && row.id === next.row?.id)))
      throw invalid({ people: `${fullName(next.member)} figure deux fois` })
    found.push(next)
  }
  return found
}

/** After a cancellation, what the club had kept counts towards the new fee. */
function begin(
  member: Member,
  terms: Awaited<ReturnType<typeof termsOf>>['terms'],
  { season, before, now }: { season: number; before?: Membership; now: Date },
): Change {
  if (before && !before.cancelledAt)
    throw conflict('already_enrolled', `${fullName(member)} a déjà une adhésion pour la saison ${seasonName(season)}.`)
  const { paidCents = 0, paidBeforeCents, paymentIds, version = 0 } = before ?? {}
  const kept = { paidCents, paidBeforeCents, paymentIds, version }
  return { member, before, after: { memberId: member.id, season, ...terms, ...kept, createdAt: now.toISOString() } }
}

function checkSeason(season: number, date: string): void {
  if (Math.abs(season - seasonOf(date)) > 1)
    throw invalid({ season: `La saison ${seasonName(season)} est trop éloignée de la date de l'adhésion` })
}

/** Members, memberships, payments and entries, for one transaction. Use inside `optimistically`. */
export async function enrol(input: EnrolmentInput, now: Date): Promise<{ changes: Change[]; writes: Write[] }> {
  const { season, date = parisDate(now) } = input
  checkSeason(season, date)

  const found = await identifyAll(input, now)
  const memberIds = found.map(({ member }) => member.id)
  const earlier = await getMemberships(memberIds, season)
  const guards = new Map<string, Write>()
  const begun: Change[] = []
  for (const [index, { member, row }] of found.entries()) {
    const { terms, guard } = await termsOf(input.people[index] ?? {}, row, `people.${index}.`)
    if (guard) guards.set(terms.planId, guard)
    begun.push(begin(member, terms, { season, before: earlier.get(member.id), now }))
  }

  const paid = pay(begun, input.payments, { season, date })
  const writes = [
    ...found.flatMap((each) => each.writes),
    ...adjustHeadcount(found.filter(({ isNew }) => isNew).length),
    ...(await linkAddresses(...found.flatMap(({ address }) => address ?? []))),
    ...guards.values(),
    ...(await feeWrites(paid, now)),
    ...notify(input.sendMail ? memberIds : [], welcome(season)),
  ]
  return { changes: paid.changes, writes }
}

function settledBefore({ after, ...change }: Change): Change {
  const paidBeforeCents = (after.paidBeforeCents ?? 0) + Math.max(0, dueCents(after))
  return { ...change, after: { ...after, paidBeforeCents } }
}

/** Passes over whoever is enrolled or gone, so that a list cut short can be sent again. Use inside `optimistically`. */
export async function enrolBatch(
  { season, planId, memberIds, paidBefore }: BatchInput,
  now: Date,
): Promise<{ changes: Change[]; writes: Write[] }> {
  const date = parisDate(now)
  checkSeason(season, date)
  const [{ terms, guard }, members, earlier] = await Promise.all([
    termsOf({ planId }),
    getMembers(memberIds),
    getMemberships(memberIds, season),
  ])
  const changes = [...members.values()].flatMap((member) => {
    const before = earlier.get(member.id)
    if (member.erasedAt || (before && !before.cancelledAt)) return []
    const begun = begin(member, terms, { season, before, now })
    return paidBefore ? settledBefore(begun) : begun
  })
  if (changes.length === 0) return { changes, writes: [] }
  const guards = [
    ...changes.map(({ member }) => replaceMember(member, enrolledFor(member, season))),
    ...(guard ? [guard] : []),
  ]
  return { changes, writes: [...guards, ...(await feeWrites({ date, changes }, now))] }
}
