import { leftTo, listed, mend, type Checks, type Finding, type Snapshot } from '#platform/checks'
import type { Item } from '#platform/table'
import { namesMember, ownedByMembers } from '../../checks'
import { accountKey, memberKey, type Account, type Member } from '../../records'
import type { Merge } from '../merges'
import { putLink } from './addresses'
import { putInvitation } from './invitations'

/** Never repaired: a tie opens someone's data, and nothing says which of its two ends is right. */
function* ties(club: Snapshot): Iterable<Finding> {
  for (const about of club.all<Account>('account'))
    for (const [rank, id] of about.memberIds.entries()) {
      const member = club.at<Member>(memberKey(id))
      const agrees = rank === 0 ? member?.accountId === about.id : member?.guardianIds.includes(about.id)
      if (!agrees || member?.erasedAt) yield { about, problem: `acts for ${id}, who is not tied to it` }
    }

  for (const about of club.all<Member>('member')) {
    const rankIn = (id: string): number => club.at<Account>(accountKey(id))?.memberIds.indexOf(about.id) ?? -1
    if (about.accountId && rankIn(about.accountId) !== 0)
      yield { about, problem: `is not the holder of their account, ${about.accountId}` }
    for (const id of about.guardianIds.filter((each) => rankIn(each) < 1))
      yield { about, problem: `has the guardian ${id}, which does not act for them` }
  }
}

function heirOf(club: Snapshot, duplicate: Member): (Member & Item) | undefined {
  const seen = new Set<Member>()
  let member = club.at<Member>(memberKey(duplicate.id))
  while (member?.mergedInto && !seen.has(member)) {
    seen.add(member)
    member = club.at<Member>(memberKey(member.mergedInto))
  }
  return member?.mergedInto ? undefined : member
}

function* merges(club: Snapshot): Iterable<Finding> {
  for (const about of club.all<Member>('member').filter(({ mergedInto }) => mergedInto)) {
    const heir = heirOf(club, about)
    if (!heir || !about.erasedAt) yield { about, problem: `is not properly merged into ${about.mergedInto}` }
    else if (!heir.mergedIds?.includes(about.id)) {
      const repair = [mend(heir, { mergedIds: [...(heir.mergedIds ?? []), about.id] })]
      yield { about: heir, problem: `does not list their duplicate, ${about.id}`, repair }
    } else if (heir.erasedAt) yield* namesMember(club, about, heir.id)
  }

  for (const about of club.all<Merge>('merge').filter(({ percent }) => percent < 100)) {
    const task = { kind: 'merge-holdings', fromId: about.id, intoId: about.intoId } as const
    yield { about, problem: `is ${about.percent} % done`, ...leftTo(club, task) }
  }
}

export const checks: Checks = {
  entities: {
    'address-link': putLink,
    'family-invitation': putInvitation,
    merge: (merge: Merge & Item) => listed('MERGES', merge.startedAt, merge),
  },
  checks: {
    ties,
    merges,
    'address-links': ownedByMembers('address-link'),
    'family-invitations': ownedByMembers('family-invitation'),
  },
}
