import { conflict, type Refusal } from '#platform/errors'
import { enqueue } from '#platform/outbox'
import { atVersion, put, type Write } from '#platform/writes'
import { MAX_DEPENDANTS, MAX_GUARDIANS } from '#shared/people/members/family-rules'
import { acceptAccount } from '../../accounts/store'
import { accountItem, holderId, type Account, type Member } from '../../records'
import { accepted } from '../../standing'
import { replaceMember } from '../store'
import { readmitted, withoutInviter } from './lineage'

/** Fails if the account has changed since it was read. */
export const setDependants = (account: Account, ids: string[]): Write =>
  put(
    accountItem({ ...account, memberIds: [holderId(account), ...new Set(ids)], version: account.version + 1 }),
    atVersion(account.version),
  )

export const dependantIds = (account: Account): string[] => account.memberIds.slice(1)

/** Why this account cannot act for one more member, if it cannot. */
export function obstacle(account: Account, member: Member): Refusal | undefined {
  if (account.memberIds.includes(member.id))
    return conflict('already_linked', 'Ce membre est déjà rattaché à ce compte.')
  if (dependantIds(account).length >= MAX_DEPENDANTS) return familyFull()
  return member.guardianIds.length >= MAX_GUARDIANS ? tooManyGuardians() : undefined
}

export const familyFull = (): Refusal =>
  conflict('family_full', `Un compte ne peut pas être responsable de plus de ${MAX_DEPENDANTS} membres.`)

export const tooManyGuardians = (): Refusal =>
  conflict('too_many_guardians', `Un membre ne peut pas avoir plus de ${MAX_GUARDIANS} responsables.`)

/** Both ends of a tie, each at the version read. */
export function tie(account: Account, member: Member): Write[] {
  const refusal = obstacle(account, member)
  if (refusal) throw refusal
  return [
    setDependants(account, [...dependantIds(account), member.id]),
    replaceMember(member, { ...member, guardianIds: [...member.guardianIds, account.id] }),
  ]
}

/** For a tie that staff make or confirm. The account becomes known, and answers to no other guardian. */
export function tieForClub(account: Account, member: Member, now: Date): Write[] {
  const { [account.id]: inviter, ...invitedBy } = member.invitedBy ?? {}
  const confirmed = { ...readmitted(member, account), invitedBy }
  if (!account.memberIds.includes(member.id) || member.accountId === account.id)
    return tie(accepted(account, now), confirmed)
  return [
    ...(account.acceptedAt ? [] : [acceptAccount(account.id, now)]),
    ...(inviter ? [replaceMember(member, confirmed)] : []),
  ]
}

/** For an account that is closing: those whom it acted for stay, and are no longer mailed at its address. */
export function letGo(account: Account, dependants: Member[]): Write[] {
  const without = (member: Member): Write =>
    replaceMember(member, {
      ...member,
      guardianIds: member.guardianIds.filter((id) => id !== account.id),
      invitedBy: withoutInviter(member, account.id),
      email: member.email === account.email ? undefined : member.email,
      contacts: member.contacts?.filter(({ email }) => email !== account.email),
    })
  const memberIds = dependants.map(({ id }) => id)
  return memberIds.length > 0
    ? [...dependants.map(without), enqueue({ kind: 'release-members', accountId: account.id, memberIds })]
    : []
}
