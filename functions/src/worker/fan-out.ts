import type { Message } from '#core/message'
import { enqueue, enqueueEach, outboxId } from '#core/outbox'
import { membersInOrder } from '#core/people'
import { recipientsOf } from '#core/recipients'
import { formatList } from '#shared/format'

/** One mail per address, naming the children it is about. Ids derive from the notice's, so a rerun adds none twice. */
export async function fanOut(noticeId: string, memberIds: string[], message: Message): Promise<void> {
  const recipients = await recipientsOf(await membersInOrder(memberIds))

  const mails = recipients.map(({ email, members, account }) => {
    const forOthers = members.some(({ id }) => id !== account?.memberIds[0])
    const naming = forOthers ? [`Ce message concerne ${formatList(members.map(({ firstName }) => firstName))}.`] : []
    const personal = { ...message, paragraphs: [...naming, ...message.paragraphs] }
    return [enqueue({ kind: 'mail', to: email, message: personal }, outboxId(noticeId, email))]
  })
  await enqueueEach(mails)
}
