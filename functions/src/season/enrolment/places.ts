// A roster holds members, and a form has none until it is validated. Until then, it holds a place or waits for one here.
import { enqueue } from '#platform/outbox'
import { getSettings } from '#platform/settings'
import { optimistically, transact, type Write } from '#platform/writes'
import type { OfferedGroup } from '#shared/season/enrolment/form'
import { readLatest } from './latest'
import { placeFreed } from './notices'
import { readStates } from './states'
import { preinscriptionsOf, savePreinscription, type StoredPreinscription as Row } from './store'

export interface SeatedGroup extends OfferedGroup {
  /** Those who have a place. */
  memberIds: string[]
}

/** What enrolment asks of the training groups. `life` lists it in its manifest, and `system/wired` hands it in. */
export interface Seating {
  /** Those that can be joined for a season. Their free places take no account of forms. */
  groupsOf: (season: number, now: Date) => Promise<SeatedGroup[]>
  /** Adds members to groups, or to their waiting lists. A group that is gone is passed over. */
  seat: (wishes: { memberId: string; groupId: string }[], season: number, now: Date) => Promise<Write[]>
}

/** The forms that ask for a place in a group, one a person, first come first. */
function claimsOn({ id, memberIds }: SeatedGroup, rows: Row[]): Row[] {
  const seated = new Set(rows.flatMap(({ isSeated, applicantId }) => (isSeated ? applicantId : [])))
  return rows
    .filter((row) => row.groupId === id && !seated.has(row.applicantId) && !memberIds.includes(row.memberId ?? ''))
    .toSorted((a, b) => (a.askedAt ?? '').localeCompare(b.askedAt ?? ''))
    .filter((row, index, all) => all.findIndex(({ applicantId }) => applicantId === row.applicantId) === index)
}

/** For a newcomer, who comes after every form that holds a place or waits for one. */
export const placesLeft = (group: SeatedGroup, rows: Row[]): number =>
  Math.max(0, group.freePlaces - claimsOn(group, rows).length)

export function mustQueue(row: Row, group: SeatedGroup, others: Row[]): boolean {
  if (group.memberIds.includes(row.memberId ?? '')) return false
  const twin = others.find(({ applicantId, groupId }) => applicantId === row.applicantId && groupId === group.id)
  return twin ? Boolean(twin.isQueued) : placesLeft(group, others) === 0
}

/** Hands the places that have come free to the forms that wait, and tells their families. Harmless to repeat. */
export async function offerFreedPlaces(seating: Seating, season: number, now: Date): Promise<void> {
  if (!(await preinscriptionsOf(season)).some(({ isQueued }) => isQueued)) return
  for (const { id } of await seating.groupsOf(season, now))
    while (await optimistically(() => offerNext(seating, season, id, now)));
}

async function offerNext(seating: Seating, season: number, groupId: string, now: Date): Promise<boolean> {
  const { rows, note } = await readLatest(season, [groupId])
  const group = (await seating.groupsOf(season, now)).find(({ id }) => id === groupId)
  const claims = group ? claimsOn(group, rows) : []
  const queue = claims.filter(({ isQueued }) => isQueued)
  if (queue.length === 0 || claims.length - queue.length >= (group?.freePlaces ?? 0)) return false
  const stateOf = await readStates(queue)
  const next = queue.find((row) => stateOf(row).state === 'queued')
  if (!next) return false
  const row = { ...next, isQueued: undefined, version: next.version + 1 }
  const message = placeFreed(row, (await getSettings()).name)
  await transact([savePreinscription(row), note(groupId, [row]), enqueue({ kind: 'mail', to: row.email, message })])
  return true
}
