import { digest } from '#core/ids'
import type { Message } from '#core/message'
import { enqueue } from '#core/outbox'
import { getAccounts, getMembers, type Member } from '#core/people'
import { chunks } from '#core/table'
import { tryTransact } from '#core/writes'
import { formatList } from '#shared/format'

const loginsOf = (member: Member): string[] => [...(member.accountId ? [member.accountId] : []), ...member.guardianIds]

/** One mail per address, naming the children it is about. Ids derive from the notice's, so a rerun adds none twice. */
export async function fanOut(noticeId: string, memberIds: string[], message: Message): Promise<void> {
  const found = await getMembers(memberIds)
  const members = memberIds.flatMap((id) => found.get(id) ?? [])
  const accounts = await getAccounts(members.flatMap(loginsOf))

  const mails = [...accounts.values()].map((account) => {
    const concerned = members.filter((member) => loginsOf(member).includes(account.id))
    const forOthers = concerned.some((member) => member.accountId !== account.id)
    const naming = forOthers ? [`Ce message concerne ${formatList(concerned.map(({ firstName }) => firstName))}.`] : []
    const personal = { ...message, paragraphs: [...naming, ...message.paragraphs] }
    return enqueue({ kind: 'mail', to: account.email, message: personal }, `out_${digest(noticeId, account.id)}`)
  })
  for (const chunk of chunks(mails, 25)) await Promise.all(chunk.map((mail) => tryTransact([mail])))
}
