import { getMembers, holderNames, isMinor, type Member } from '#people/public'
import { byId } from '#platform/lists'
import { ageCategory } from '#shared/people/age-category'
import { parisDate } from '#shared/platform/format'
import { lastDayOf } from '#shared/platform/season'
import type { Licence } from '#shared/season/licences/licences'
import { statusIn } from '#shared/season/licences/states'
import type { Checklist, Signed } from '#shared/season/memberships/checklist'
import { ALL_PIECES, type Piece } from '#shared/season/memberships/checklist-rules'
import { withLicences } from '../../licences/family'
import { getLicences, getState } from '../../licences/store'
import { dueCents, receivedCents, type Membership } from '../model'
import { FORM_SIGNER, type ChecklistRecord, type Papers, type Signature } from './model'
import { getRecords } from './store'

export interface Standing {
  member: Member
  checklist: Checklist
}

export const signaturesOf = ({ rules, health, parental, image = [] }: Papers = {}): Signature[] =>
  [rules, health, parental, ...image].filter((each) => each !== undefined)

export const signerNames = (signatures: Signature[]): ReturnType<typeof holderNames> =>
  holderNames(signatures.flatMap(({ signerId }) => signerId ?? []))

/** Coming of age later does not excuse a past season from its parental consent. */
export const isMinorIn = (member: Member, season: number, now: Date): boolean =>
  isMinor(member, parisDate(now) > lastDayOf(season) ? new Date(lastDayOf(season)) : now)

/** The pieces that a family signs, and whether each is in. */
export function papersGiven(
  { health, parental, image = [] }: Papers,
  minor: boolean,
): Record<keyof Papers & Piece, boolean> {
  // A refusal of image rights is an answer.
  return { health: Boolean(health), parental: Boolean(parental) || !minor, image: image.length > 0 }
}

function toChecklist(
  member: Member & { licence: Licence | null },
  membership: Membership,
  { papers = {}, remindedAt, version = 0 }: ChecklistRecord,
  nameOf: (accountId: string) => string,
  now: Date,
): Checklist {
  const { id, firstName, lastName, birthDate, licence } = member
  const { season, planName } = membership
  const { rules, health, parental, image = [] } = papers
  const minor = isMinorIn(member, season, now)
  const licenceStatus = licence ? statusIn(season, licence.seasons) : undefined
  const isGiven: Record<Piece, unknown> = {
    // Instalments to come count as post-dated cheques do.
    payment: dueCents(membership) <= (membership.scheduledCents ?? 0),
    ...papersGiven(papers, minor),
    licence: licenceStatus === 'valid',
  }
  const named = <Paper extends Signature>(paper: Paper): Paper & Signed => ({
    ...paper,
    signer: paper.signerId
      ? { id: paper.signerId, name: nameOf(paper.signerId) }
      : paper.byForm
        ? { id: '', name: FORM_SIGNER }
        : undefined,
  })
  return {
    id,
    firstName,
    lastName,
    birthDate,
    season,
    planName,
    paidCents: receivedCents(membership),
    remindedAt,
    version,
    category: birthDate ? ageCategory(birthDate, season) : undefined,
    isMinor: minor,
    dueCents: dueCents(membership),
    rules: rules && named(rules),
    health: health && named(health),
    parental: parental && named(parental),
    image: image.map(named),
    licenceNumber: licence?.number,
    licenceStatus,
    missing: ALL_PIECES.filter((piece) => !isGiven[piece]),
  }
}

/** In the order of the memberships, without erased members. */
export async function readStandings(memberships: Membership[], now: Date): Promise<Standing[]> {
  const ids = memberships.map(({ memberId }) => memberId)
  const [found, licences, state, recordOf] = await Promise.all([
    getMembers(ids),
    getLicences(ids),
    getState(),
    getRecords(memberships),
  ])
  const living = [...found.values()].filter(({ erasedAt }) => !erasedAt)
  const [licensed, nameOf] = await Promise.all([
    withLicences(living, licences, state, now),
    signerNames(memberships.flatMap((membership) => signaturesOf(recordOf(membership).papers))),
  ])
  const members = byId(licensed)
  return memberships.flatMap((membership) => {
    const member = members.get(membership.memberId)
    return member ? { member, checklist: toChecklist(member, membership, recordOf(membership), nameOf, now) } : []
  })
}
