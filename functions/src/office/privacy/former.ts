import { getKeyholders } from '#life/public'
import { getAccounts, getMembers, linksTo, ownAccount, type Account, type Member } from '#people/public'
import { inBatches } from '#platform/lists'
import { getSettings } from '#platform/settings'
import type { FormerMember } from '#shared/office/privacy/privacy'
import { fullName, parisDate } from '#shared/platform/format'
import { standingOf } from './standing'

const READ_AT_ONCE = 20

interface Rule {
  /** Members who have been active since this day are kept. */
  since: string
  keyholderIds: string[]
}

async function readRule(now: Date): Promise<Rule> {
  const [{ retentionYears }, { memberIds }] = await Promise.all([getSettings(), getKeyholders()])
  const today = parisDate(now)
  return { since: `${Number(today.slice(0, 4)) - retentionYears}${today.slice(4)}`, keyholderIds: memberIds }
}

/** The day of their last activity, if nothing of their own keeps them in the club. */
async function leftOn(member: Member, account: Account | undefined, rule: Rule): Promise<string | undefined> {
  const isStaff = Boolean(account?.roles.length) || rule.keyholderIds.includes(member.id)
  // These spare the reads below for most of the club.
  if (isStaff || parisDate(member.createdAt) >= rule.since || (account?.signedInOn ?? '') >= rule.since) return
  const { lastActiveOn, unsettled } = await standingOf(member, account)
  return lastActiveOn < rule.since && unsettled.length === 0 ? lastActiveOn : undefined
}

/** Those whom their login acts for, and those who have their address as a contact. */
async function dependantsOf(member: Member, account?: Account): Promise<Member[]> {
  const email = account?.email ?? member.email
  const actedFor = account?.memberIds.slice(1) ?? []
  const linked = email ? (await linksTo(email)).map(({ memberId }) => memberId) : []
  return [...(await getMembers([...actedFor, ...linked])).values()].filter(
    ({ id, contacts }) =>
      id !== member.id && (actedFor.includes(id) || contacts?.some((contact) => contact.email === email)),
  )
}

async function asFormer(member: Member, account: Account | undefined, rule: Rule): Promise<FormerMember[]> {
  const lastActiveOn = await leftOn(member, account, rule)
  if (!lastActiveOn) return []
  for (const dependant of await dependantsOf(member, account))
    if (!(await leftOn(dependant, await ownAccount(dependant), rule))) return []
  return [{ id: member.id, name: fullName(member), email: account?.email ?? member.email, lastActiveOn }]
}

export async function formerAmong(members: Member[], now: Date): Promise<FormerMember[]> {
  const [rule, accounts] = await Promise.all([
    readRule(now),
    getAccounts(members.flatMap(({ accountId }) => accountId ?? [])),
  ])
  const found = await inBatches(members, READ_AT_ONCE, (each) =>
    asFormer(each, accounts.get(each.accountId ?? ''), rule),
  )
  return found.flat()
}
