import { conflict, type Refusal } from '#core/errors'
import { accountItem, type Account, type Member } from '#core/people'
import { atVersion, put, type Write } from '#core/writes'
import { MAX_DEPENDANTS, MAX_GUARDIANS } from '#shared/family-rules'
import { replaceMember } from '../members/store'
import { replaceAddress } from './addresses'

/** Fails if the account has changed since it was read. */
export const setDependants = (account: Account, ids: string[]): Write =>
  put(
    accountItem({ ...account, memberIds: [account.memberIds[0], ...new Set(ids)], version: account.version + 1 }),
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

/** The guardian's address leaves the member's contacts too, or the club's mail would still reach them. */
export function untie(account: Account, member: Member): Write[] {
  const others = dependantIds(account).filter((id) => id !== member.id)
  const guardianIds = member.guardianIds.filter((id) => id !== account.id)
  const invitedBy = Object.fromEntries(Object.entries(member.invitedBy ?? {}).filter(([id]) => id !== account.id))
  return [
    setDependants(account, others),
    replaceMember(member, { ...replaceAddress(member, account.email), guardianIds, invitedBy }),
  ]
}
