import { getMember, isMinor, stillMember, type Account, type Member } from '#people/public'
import { forbidden, invalid, notFound, staleVersion } from '#platform/errors'
import type { Write } from '#platform/writes'
import { formatDate, parisDate } from '#shared/platform/format'
import { firstDayOf } from '#shared/platform/season'
import { addMonths } from '#shared/platform/time'
import type { PaperInput, SigningInput } from '#shared/season/memberships/checklist'
import type { Membership } from '../model'
import { getMembership } from '../store'
import type { Papers } from './model'
import { getRecord, savePapers } from './store'
import { isMinorIn } from './views'

export interface Enrolled {
  member: Member
  membership: Membership
}

export const notEnrolled = (): Error => notFound("Ce membre n'a pas d'adhésion pour cette saison.")

export async function requireEnrolled(
  { id, season }: { id: string; season: string },
  { orLeft = false } = {},
): Promise<Enrolled> {
  if (!/^\d{4}$/.test(season)) throw notEnrolled()
  const [member, membership] = await Promise.all([getMember(id), getMembership(id, Number(season))])
  if (!member || member.erasedAt || !membership || (membership.cancelledAt && !orLeft)) throw notEnrolled()
  return { member, membership }
}

export async function changePapers(
  { member, membership }: Enrolled,
  version: number,
  change: (papers: Papers) => Papers,
): Promise<Write[]> {
  const record = await getRecord(membership)
  if ((record.version ?? 0) !== version) throw staleVersion()
  return [savePapers(record, change(record.papers ?? {})), stillMember(member.id)]
}

/** Absent keeps what there is, and null removes it. */
const changed = <Paper>(before: Paper | undefined, given: Paper | null | undefined): Paper | undefined =>
  given === null ? undefined : (given ?? before)

/** Six months before the enrolment or the season's start, whichever came first: the club may type it in much later. */
function oldestCertificate({ createdAt, season }: Membership): string {
  const enrolledOn = parisDate(createdAt)
  return addMonths(enrolledOn < firstDayOf(season) ? enrolledOn : firstDayOf(season), -6)
}

export function recordOnPaper(papers: Papers, { membership }: Enrolled, input: PaperInput): Papers {
  const oldest = oldestCertificate(membership)
  if (input.health && input.health.date < oldest)
    throw invalid({ 'health.date': `Ce document est trop ancien : il doit dater du ${formatDate(oldest)} ou après` })
  return {
    ...papers,
    health: changed(papers.health, input.health),
    parental: changed(papers.parental, input.parental),
    image: changed(papers.image, input.image && [input.image]),
  }
}

/** An adult who has a login answers for themself. Anyone else is answered for by a guardian. */
export const canSign = (account: Pick<Account, 'id'>, member: Member, now: Date): boolean =>
  member.accountId && !isMinor(member, now) ? member.accountId === account.id : member.guardianIds.includes(account.id)

export function sign(papers: Papers, enrolled: Enrolled, account: Account, input: SigningInput, now: Date): Papers {
  const { member, membership } = enrolled
  if (!canSign(account, member, now))
    throw forbidden(
      isMinor(member, now)
        ? "Le dossier d'un mineur est signé par un parent, depuis son propre compte ou sur papier."
        : 'Un adulte signe son dossier lui-même, depuis son propre compte.',
    )
  if (input.parental && !isMinorIn(member, membership.season, now))
    throw invalid({ parental: "Un adulte n'a pas besoin d'autorisation parentale" })

  const signature = { date: parisDate(now), signerId: account.id }
  // Only the answer of another who may still sign stands beside this one.
  const others = (papers.image ?? []).filter(
    ({ signerId }) => signerId && signerId !== account.id && canSign({ id: signerId }, member, now),
  )
  return {
    ...papers,
    health: papers.health ?? (input.attestsHealth && { ...signature, kind: 'attestation' }),
    parental: changed(papers.parental, input.parental && { ...signature, ...input.parental }),
    image: input.image ? [...others, { ...signature, ...input.image }] : papers.image,
  }
}
