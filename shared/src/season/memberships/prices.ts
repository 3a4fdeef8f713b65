import { isSamePerson, type Identity } from '../../people/members/family-rules'
import { sum } from '../../platform/money'
import { seasonOf } from '../../platform/season'
import type { Ages } from '../../platform/timetable'
import type { Plan } from './plans'

export const agesOf = ({ minAge = null, maxAge = null }: Plan): Ages => ({ minAge, maxAge })

/** A mid-season price holds from its day, for that day's season alone. */
export const priceOn = ({ priceCents, midSeason }: Plan, season: number, day: string): number =>
  midSeason && seasonOf(midSeason.from) === season && day >= midSeason.from ? midSeason.priceCents : priceCents

export const pricedOn = <Offered extends Plan>(plans: Offered[], season: number, day: string): Offered[] =>
  plans.map((plan) => ({ ...plan, priceCents: priceOn(plan, season, day) }))

/** What comes off the second membership of a family, and off each one after it. */
export interface FamilyRule {
  secondCents: number
  furtherCents: number
}

/** The reason on a discount that the rule gave. */
export const FAMILY_DISCOUNT = 'Remise famille'

export const hasRule = ({ secondCents, furtherCents }: FamilyRule): boolean => secondCents + furtherCents > 0

/**
 * One more person's discount, given those of their relatives who pay. It makes up the family's total, which therefore
 * depends neither on who came first nor on a form being sent again.
 */
export function familyDiscount(
  { secondCents, furtherCents }: FamilyRule,
  others: number[],
  priceCents: number,
): number {
  const steps = others.map((_, index) => (index === 0 ? secondCents : furtherCents))
  return Math.max(0, Math.min(sum(steps) - sum(others), Math.max(0, ...steps), priceCents))
}

/** Someone who pays for the season, or has asked to, with what the rule took off their fee. */
export interface Payer extends Identity {
  memberId?: string
  discountCents: number
}

export const isSamePayer = (a: Identity & { memberId?: string }, b: Identity & { memberId?: string }): boolean =>
  a.memberId && b.memberId ? a.memberId === b.memberId : isSamePerson(a, b)

/** The discounts of a person's relatives. Those `ahead` of them in the same request replace what is stored. */
export function discountsBeside(person: Identity & { memberId?: string }, stored: Payer[], ahead: Payer[]): number[] {
  const others = stored.filter((payer) => ![person, ...ahead].some((each) => isSamePayer(each, payer)))
  return [...others, ...ahead].map(({ discountCents }) => discountCents)
}
