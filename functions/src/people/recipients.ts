import type { Message } from '#platform/message'
import { enqueue } from '#platform/outbox'
import type { Write } from '#platform/writes'
import { everyMember, getAccounts, isMinor, type Account, type Member } from './records'

/** One address, and the members that a mail to it is about. */
export interface Recipient {
  email: string
  members: Member[]
  /** The login that has this address, if it is one of theirs. */
  account?: Account
}

export const loginsOf = (member: Member): string[] => [
  ...(member.accountId ? [member.accountId] : []),
  ...member.guardianIds,
]

/** A login replaces the address that the club had noted, and an adult who has one no longer needs contacts. */
function notedAddresses(member: Member, now: Date): string[] {
  const own = member.accountId ? [] : [member.email]
  const contacts = member.accountId && !isMinor(member, now) ? [] : (member.contacts ?? [])
  return [...own, ...contacts.map(({ email }) => email)].flatMap((email) => email?.toLowerCase() || [])
}

/** Where mail about these members goes, each address once: their logins, their guardians', and what the club noted. */
export async function recipientsOf(members: Member[], now = new Date()): Promise<Recipient[]> {
  const accounts = await getAccounts(members.flatMap(loginsOf))
  const recipients = new Map<string, Recipient>()
  for (const member of members) {
    const logins = loginsOf(member).flatMap((id) => accounts.get(id) ?? [])
    for (const email of new Set([...logins.map((login) => login.email), ...notedAddresses(member, now)])) {
      const recipient = recipients.get(email) ?? { email, members: [] }
      recipient.members.push(member)
      recipient.account ??= logins.find((login) => login.email === email)
      recipients.set(email, recipient)
    }
  }
  return [...recipients.values()]
}

export const mailAddressesOf = async (member: Member): Promise<string[]> =>
  (await recipientsOf([member])).map(({ email }) => email)

/** Where those who answer for a member are reached: their guardians' logins and, for a child, what the club noted. */
export async function guardianAddresses(member: Member, now: Date): Promise<string[]> {
  const recipients = await recipientsOf([member], now)
  const isGuardian = ({ account }: Recipient): boolean =>
    account ? account.id !== member.accountId : Boolean(member.birthDate) && isMinor(member, now)
  return recipients.filter(isGuardian).map(({ email }) => email)
}

export const everyRecipient = async (): Promise<Recipient[]> => recipientsOf(await everyMember())

declare module '#platform/outbox' {
  interface Tasks {
    notice: { memberIds: string[]; message: Message }
  }
}

/** One item, however many members: the worker fans it out to one mail per address. */
export function notify(memberIds: string[], message: Message): Write[] {
  return memberIds.length > 0 ? [enqueue({ kind: 'notice', memberIds: [...new Set(memberIds)], message })] : []
}
