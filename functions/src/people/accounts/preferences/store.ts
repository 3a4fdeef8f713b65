import { digest } from '#platform/ids'
import { byId } from '#platform/lists'
import { get, getMany, queryAll, type Key } from '#platform/table'
import { EXISTS, remove, update, type Write } from '#platform/writes'
import type { MailPreferences, MailTrouble } from '#shared/people/accounts/preferences'
import { MAIL_TOPICS, type MailTopic } from '#shared/platform/mail-topics'

/** What is known of one address, which is not stored. Without an item, it gets everything. */
export interface Mailbox extends Partial<Record<`wants_${MailTopic}`, boolean>> {
  id: string
  trouble?: MailTrouble
}

type Wanted = Partial<Record<MailTopic, boolean>>

export const mailboxId = (email: string): string => digest('mailbox', email.toLowerCase())

const mailboxKey = (id: string): Key => ({ pk: `MAILBOX#${id}`, sk: 'MAILBOX' })

export const getMailbox = (id: string): Promise<Mailbox | undefined> => get(mailboxKey(id))

export const getMailboxes = async (ids: string[]): Promise<Map<string, Mailbox>> =>
  byId(await getMany<Mailbox>(ids.map(mailboxKey)))

export const allMailboxes = (): Promise<Mailbox[]> => queryAll({ index: 'gsi1', pk: 'MAILBOXES' })

export const troubledMailboxes = (): Promise<Required<Pick<Mailbox, 'id' | 'trouble'>>[]> =>
  queryAll({ index: 'gsi2', pk: 'MAILBOXES#troubled', descending: true })

const wants = (mailbox: Mailbox | undefined, topic: MailTopic): boolean => mailbox?.[`wants_${topic}`] ?? true

export const accepts = (mailbox: Mailbox | undefined, topic: MailTopic): boolean =>
  wants(mailbox, topic) && !mailbox?.trouble

export const toPreferences = (mailbox: Mailbox | undefined): MailPreferences => ({
  wanted: Object.fromEntries(MAIL_TOPICS.map((topic) => [topic, wants(mailbox, topic)])) as Required<Wanted>,
  trouble: mailbox?.trouble,
})

/** Sets those attributes alone, so that a choice and a bounce never undo each other. */
function upsert(id: string, attributes: Record<string, unknown>): Write {
  const values = { ...attributes, id, entity: 'mailbox', gsi1pk: 'MAILBOXES', gsi1sk: id }
  const assignments = Object.keys(values).map((name) => `#${name} = :${name}`)
  return update(mailboxKey(id), `SET ${assignments.join(', ')}`, { values })
}

export const setWanted = (id: string, wanted: Wanted): Write =>
  upsert(id, Object.fromEntries(Object.entries(wanted).map(([topic, value]) => [`wants_${topic}`, value])))

export const markTrouble = (id: string, trouble: MailTrouble): Write =>
  upsert(id, { trouble, gsi2pk: 'MAILBOXES#troubled', gsi2sk: trouble.at })

export const clearTrouble = (id: string, otherwise?: () => Error): Write =>
  update(mailboxKey(id), 'REMOVE trouble, gsi2pk, gsi2sk', { when: EXISTS, otherwise })

export const removeMailbox = (id: string): Write => remove(mailboxKey(id))
