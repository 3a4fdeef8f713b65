import { leftTo, type Check, type Finding, type Snapshot } from '#platform/checks'
import type { Key } from '#platform/table'
// What the checks of any feature may ask about members.
import { memberKey, type Member } from './records'

export const isPresent = (club: Snapshot, memberId: string): boolean => {
  const member = club.at<Member>(memberKey(memberId))
  return member !== undefined && !member.erasedAt
}

function leftBehind(
  club: Snapshot,
  { id, mergedInto, mergedIds = [], birthDate }: Member,
): Pick<Finding, 'pending' | 'repair'> {
  // A duplicate is cleared by the tasks of whoever absorbed it, and the other way round.
  const heirs = club.all<Member>('member').filter((member) => member.mergedIds?.includes(id))
  for (const each of [id, ...heirs.map((member) => member.id), ...mergedIds]) {
    if (club.awaits({ kind: 'purge-member', memberId: each })) return { pending: 'purge-member' }
    if (club.awaits({ kind: 'merge-holdings', fromId: each })) return { pending: 'merge-holdings' }
  }
  if (mergedInto) return leftTo(club, { kind: 'merge-holdings', fromId: id, intoId: mergedInto })
  // An erasure leaves no birth date: with one, it is the mark that is in doubt, and a purge cannot be undone.
  return birthDate ? {} : leftTo(club, { kind: 'purge-member', memberId: id })
}

/** An item names a member who exists, was not merged away, and is not erased unless it is to outlive them. */
export function* namesMember(
  club: Snapshot,
  about: Key,
  memberId: string,
  { outlives = false } = {},
): Iterable<Finding> {
  const member = club.at<Member>(memberKey(memberId))
  if (!member) yield { about, problem: `names ${memberId}, who does not exist` }
  else if (member.mergedInto || (member.erasedAt && !outlives)) {
    const problem = `still names ${memberId}, who was ${member.mergedInto ? 'merged' : 'erased'}`
    yield { about, problem, ...leftBehind(club, member) }
  }
}

/** `namesMember` for the `memberId` of every item of an entity. */
export const ownedByMembers =
  <Value>(entity: string, options?: { outlives: boolean | ((item: Value) => boolean) }): Check =>
  (club) =>
    club.all<Value & { memberId: string }>(entity).flatMap((item) => {
      const outlives = typeof options?.outlives === 'function' ? options.outlives(item) : options?.outlives
      return [...namesMember(club, item, item.memberId, { outlives })]
    })
