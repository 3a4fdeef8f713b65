import { listed, unindexed, type Checks } from '#platform/checks'
import type { Item } from '#platform/table'
import type { Mailbox } from './store'

const mailboxItem = (mailbox: Mailbox & Item): Item => ({
  ...listed('MAILBOXES', mailbox.id, mailbox),
  ...(mailbox.trouble && { gsi2pk: 'MAILBOXES#troubled', gsi2sk: mailbox.trouble.at }),
})

export const checks: Checks = { entities: { mailbox: mailboxItem, ...unindexed('unsubscribe-secret') } }
