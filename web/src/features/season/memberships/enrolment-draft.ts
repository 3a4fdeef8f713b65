import * as z from 'zod'
import * as field from '#shared/platform/fields'
import { fullName } from '#shared/platform/format'
import { typedCents } from '#shared/platform/money'
import {
  newcomerInput,
  type Applicant,
  type Candidate,
  type EnrolmentChoices,
  type PersonInput,
} from '#shared/season/memberships/memberships'
import { settlementDraft } from '../../../ui/money/settlement'
import { discountOf, termsDraft } from './drafts'
import { offered, type Priced } from './terms-fields'

export const NEW_MEMBER = 'new'

const line = z.object({
  key: z.string(),
  preinscriptionId: z.string().optional(),
  /** A member's id, or `NEW_MEMBER`. */
  who: field.line(128, "Indiquez s'il s'agit d'un membre déjà connu"),
  newcomer: newcomerInput.optional(),
  isNamesake: z.boolean(),
  trustAddress: z.boolean(),
  terms: termsDraft,
})
export type Line = z.input<typeof line>

export const enrolmentDraft = z.object({ lines: z.array(line), settlement: settlementDraft, sendMail: z.boolean() })

const blankLine = (who: string, planId = ''): Line => ({
  key: crypto.randomUUID(),
  who,
  isNamesake: false,
  trustAddress: false,
  terms: { planId, discount: '', reason: '' },
})

/** With a namesake on file, nothing is chosen for the admin. */
export const applicantLine = ({ id, memberId, namesakes, planId }: Applicant): Line => ({
  ...blankLine(memberId ?? (namesakes.length > 0 ? '' : NEW_MEMBER), planId),
  preinscriptionId: id,
})

export const memberLine = ({ id, lastPlanId }: Candidate, plans: Priced[]): Line =>
  blankLine(id, plans.find((plan) => plan.id === lastPlanId)?.id)

export const newcomerLine = (): Line => ({
  ...blankLine(NEW_MEMBER),
  newcomer: { firstName: '', lastName: '', birthDate: '', email: '' },
})

export interface Described {
  name: string
  applicant?: Applicant
  plans: Priced[]
  dueCents: number
}

export function describe({ preinscriptionId, who, newcomer, terms }: Line, choices: EnrolmentChoices): Described {
  const applicant = choices.applicants.find(({ id }) => id === preinscriptionId)
  const person = applicant ?? newcomer ?? choices.members.find(({ id }) => id === who)
  const plans = offered(choices.plans, applicant)
  const priceCents = plans.find(({ id }) => id === terms.planId)?.priceCents ?? 0
  const name = (person && fullName(person).trim()) || 'Nouvelle personne'
  return { name, applicant, plans, dueCents: Math.max(0, priceCents - typedCents(terms.discount)) }
}

export function toPerson(
  { preinscriptionId, who, newcomer, isNamesake, trustAddress, terms }: z.output<typeof line>,
  { applicants }: EnrolmentChoices,
): PersonInput {
  const sawNamesakes = applicants.some(({ id, namesakes }) => id === preinscriptionId && namesakes.length > 0)
  return {
    preinscriptionId,
    newcomer,
    memberId: who === NEW_MEMBER ? undefined : who,
    isNamesake: isNamesake || sawNamesakes,
    trustAddress,
    planId: terms.planId,
    discount: discountOf(terms),
  }
}
