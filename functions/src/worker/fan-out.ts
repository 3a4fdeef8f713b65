import { recipientsOf } from '#core/addresses'
import { digest } from '#core/ids'
import type { Message } from '#core/message'
import { enqueue } from '#core/outbox'
import { getMembers } from '#core/people'
import { chunks } from '#core/table'
import { tryTransact } from '#core/writes'
import { formatList } from '#shared/format'

/** One mail per address, naming the children it is about. Ids derive from the notice's, so a rerun adds none twice. */
export async function fanOut(noticeId: string, memberIds: string[], message: Message): Promise<void> {
  const found = await getMembers(memberIds)
  const recipients = await recipientsOf(memberIds.flatMap((id) => found.get(id) ?? []))

  const mails = recipients.map(({ email, members, account }) => {
    const forOthers = members.some(({ id }) => id !== account?.memberIds[0])
    const naming = forOthers ? [`Ce message concerne ${formatList(members.map(({ firstName }) => firstName))}.`] : []
    const personal = { ...message, paragraphs: [...naming, ...message.paragraphs] }
    return enqueue({ kind: 'mail', to: email, message: personal }, `out_${digest(noticeId, email)}`)
  })
  for (const chunk of chunks(mails, 25)) await Promise.all(chunk.map((mail) => tryTransact([mail])))
}
