import { transact } from '#platform/writes'
import type { TroubledAddress } from '#shared/people/accounts/preferences'
import { fullName } from '#shared/platform/format'
import type { MailTroubleKind } from '#shared/platform/mail-topics'
import { everyRecipient } from '../../recipients'
import { mailboxId, markTrouble, troubledMailboxes } from './store'

type Reported = { emailAddress: string }[]

/** What is read of the events that SES publishes. */
export interface Feedback {
  bounce?: { bounceType: string; bouncedRecipients: Reported; timestamp: string }
  complaint?: { complaintFeedbackType?: string | null; complainedRecipients: Reported; timestamp: string }
}

async function mark(kind: MailTroubleKind, recipients: Reported, timestamp: string): Promise<void> {
  const trouble = { kind, at: new Date(timestamp).toISOString() }
  for (const { emailAddress } of recipients) {
    // A server may answer with `Name <address>`.
    const email = /<([^<>]+)>\s*$/.exec(emailAddress)?.[1] ?? emailAddress
    await transact([markTrouble(mailboxId(email), trouble)])
  }
}

/** A full mailbox or an absence reply is a transient bounce, and marks nothing. */
export async function noteFeedback({ bounce, complaint }: Feedback): Promise<void> {
  if (bounce?.bounceType === 'Permanent') await mark('bounce', bounce.bouncedRecipients, bounce.timestamp)
  if (complaint && complaint.complaintFeedbackType !== 'not-spam')
    await mark('complaint', complaint.complainedRecipients, complaint.timestamp)
}

export async function troubledAddresses(): Promise<TroubledAddress[]> {
  const troubled = await troubledMailboxes()
  if (troubled.length === 0) return []
  const recipients = new Map((await everyRecipient()).map((each) => [mailboxId(each.email), each]))
  return troubled.flatMap(({ id, trouble }) => {
    const recipient = recipients.get(id)
    if (!recipient) return []
    const members = recipient.members.map((member) => ({ id: member.id, name: fullName(member) }))
    return { id, ...trouble, email: recipient.email, members }
  })
}
