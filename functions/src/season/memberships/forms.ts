// What an enrolment takes from its people's forms, and from the club's family discount.
import { memberKey, type Member } from '#people/public'
import type { Discount } from '#shared/season/memberships/memberships'
import {
  discountsBeside,
  FAMILY_DISCOUNT,
  familyDiscount,
  hasRule,
  type Payer,
} from '#shared/season/memberships/prices'
import { getClubForm } from '../enrolment/club-form'
import { readAddresses, readFamilies } from '../enrolment/families'
import { readStates } from '../enrolment/states'
import {
  applicantIdOf,
  getApplicant,
  getPreinscriptions,
  preinscriptionsConcerning,
  preinscriptionsOf,
  type StoredPreinscription as Row,
} from '../enrolment/store'
import type { Price } from './terms'

/** By member id, the latest open form that their own family has sent. A stranger's, under the same name, is not theirs. */
export async function ownForms(members: Member[], rows: Row[]): Promise<Map<string | undefined, Row>> {
  if (rows.length === 0) return new Map()
  const [addressesOf, settle] = await Promise.all([readAddresses(members), readStates(rows, members)])
  return new Map(
    rows
      .filter((row) => settle(row).state !== 'left' && addressesOf(settle(row).memberId).includes(row.email))
      .toSorted((a, b) => a.submittedAt.localeCompare(b.submittedAt))
      .map((row) => [settle(row).memberId, row]),
  )
}

export async function ownForm(member: Member, season: number): Promise<Row | undefined> {
  const { birthDate = '' } = member
  const [linked, { preinscriptionIds }] = await Promise.all([
    preinscriptionsConcerning(memberKey(member.id).pk),
    getApplicant(applicantIdOf({ ...member, birthDate, season })),
  ])
  const rows = await getPreinscriptions([
    ...linked.flatMap((row) => (row.season === season ? row.id : [])),
    ...preinscriptionIds,
  ])
  return (await ownForms([member], rows)).get(member.id)
}

const asDiscount = (amountCents: number): Discount | undefined =>
  amountCents > 0 ? { amountCents, reason: FAMILY_DISCOUNT } : undefined

/** A plan's terms for someone whose form was told an amount: its price if it chose that plan, and its discount. */
export function announced(price: Price, row: Row): Price & { discount?: Discount } {
  const { planId, planName, priceCents } = row.planId === price.planId ? row : price
  return { planId, planName, priceCents, discount: asDiscount(Math.min(row.discountCents ?? 0, priceCents)) }
}

type Discounting = (member: Member, priceCents: number, row?: Row) => Discount | undefined

/** Gives each member of one enrolment, in turn, the discount that their form announced, or else the rule's. */
export async function familyDiscounts(members: Member[], season: number): Promise<Discounting> {
  const { familyDiscount: rule } = await getClubForm()
  const [familyAt, addressesOf] = hasRule(rule)
    ? await Promise.all([preinscriptionsOf(season).then((rows) => readFamilies(season, rows)), readAddresses(members)])
    : []
  const ahead: Payer[] = []
  return (member, priceCents, row) => {
    const emails = addressesOf?.(member.id) ?? []
    const payer = { ...member, memberId: member.id }
    const relatives = ahead.filter(({ memberId }) => addressesOf?.(memberId).some((email) => emails.includes(email)))
    const amountCents = row
      ? Math.min(row.discountCents ?? 0, priceCents)
      : familyDiscount(rule, discountsBeside(payer, familyAt?.(emails) ?? [], relatives), priceCents)
    if (priceCents > 0) ahead.push({ ...payer, discountCents: amountCents })
    return asDiscount(amountCents)
  }
}
