import * as z from 'zod'
import * as field from '../../platform/fields'
import type { Span } from '../../platform/format'
import { formatEuros } from '../../platform/money'
import type { Routes } from '../../platform/route'
import { plan } from '../memberships/plans'

export const NO_OPEN_PERIOD = "Aucune période de pré-inscription n'est actuellement ouverte."
export const DATES_REQUIRED = 'Veuillez remplir tous les champs obligatoires'
const REQUIRED = 'Ce champ est requis'

/** How long a visitor's form waits for its address to be confirmed. */
export const CONFIRMATION_DAYS = 3

export const chequeAdvice = (priceCents: number, club: string): string =>
  priceCents === 0
    ? "Ce forfait est gratuit : vous n'avez rien à régler."
    : `Veuillez préparer un chèque de ${formatEuros(priceCents)} à l'ordre de «\u00a0${club}\u00a0». Il sera encaissé en septembre, ou dès sa remise si la saison a commencé.`

const { season } = field

const periodFields = z.object({
  startsAt: field.instant(DATES_REQUIRED),
  endsAt: field.instant(DATES_REQUIRED),
  active: z.boolean().default(false),
  /** By default, `likelySeason` of the first day. */
  season: season.optional(),
})
export type PeriodInput = z.output<typeof periodFields>

const inOrder = ({ startsAt, endsAt }: Span): boolean => startsAt < endsAt
const OUT_OF_ORDER = { path: ['endsAt'], error: 'La date de fin doit être postérieure à la date de début' }
export const periodInput = periodFields.refine(inOrder, OUT_OF_ORDER)

const period = z.object({
  id: z.string(),
  startsAt: z.string(),
  endsAt: z.string(),
  active: z.boolean(),
  season,
  createdAt: z.string(),
  version: z.int(),
})
export type Period = z.output<typeof period>

export const isOpen = ({ active, startsAt, endsAt }: Period, now: string): boolean =>
  active && startsAt <= now && now <= endsAt

export const applicationInput = z.object({
  firstName: field.personName(REQUIRED),
  lastName: field.personName(REQUIRED),
  birthDate: field.pastDate(REQUIRED),
  planId: field.line(128, 'Veuillez choisir un type de licence'),
})
export type ApplicationInput = z.output<typeof applicationInput>

export const MAX_APPLICANTS = 8
const people = z
  .array(applicationInput)
  .min(1, 'Indiquez au moins une personne')
  .max(MAX_APPLICANTS, `Un formulaire compte au plus ${MAX_APPLICANTS} personnes`)

export const visitorInput = z.object({ email: field.email(REQUIRED), people })

/** What a form is filled with. `planId` is their plan of the season before. */
const relative = z.object({
  firstName: z.string(),
  lastName: z.string(),
  birthDate: z.string().optional(),
  planId: z.string().optional(),
})
export type Relative = z.output<typeof relative> & { id: string }

/** A filled form, with its plan as it was on that day. */
const application = z.object({
  firstName: z.string(),
  lastName: z.string(),
  birthDate: z.string(),
  email: z.string(),
  periodId: z.string(),
  season,
  planId: z.string(),
  planName: z.string(),
  priceCents: z.int(),
  submittedAt: z.string(),
})
export type Application = z.output<typeof application>

const preinscription = application.extend({
  id: z.string(),
  source: z.enum(['member', 'visitor']),
  /** Set for a sender's own or invited member, and by enrolment; never by a visitor's form. */
  memberId: z.string().optional(),
  createdAt: z.string(),
  version: z.int(),
})
export type Preinscription = z.output<typeof preinscription>

/** `flagged`: the same person is also pre-inscribed from another address, and no admin has looked yet. */
const listed = preinscription.extend({ flagged: z.boolean(), enrolled: z.boolean() })
export type ListedPreinscription = z.output<typeof listed>

const offer = z.object({ period: period.pick({ endsAt: true, season: true }).nullable(), plans: z.array(plan) })
export type Offer = z.output<typeof offer>

const family = z.object({ people: z.array(application) })
const link = z.object({ token: field.line(200, 'Ce lien est incomplet') })

/** The periods, latest first, with the current season and the number of people flagged. */
const calendar = z.object({ periods: z.array(period.extend({ inUse: z.boolean() })), season, flaggedCount: z.int() })
export type CalendarView = z.output<typeof calendar>

export const preinscriptionRoutes = {
  'GET /api/public/preinscriptions/offer': {
    summary: 'The open period, if any, and its plans',
    access: 'public',
    reply: offer,
  },
  'POST /api/public/preinscriptions': {
    summary: "Keep a visitor's form and mail the link that makes it count; answers alike for any address",
    access: 'public',
    creates: true,
    body: visitorInput,
  },
  'POST /api/public/preinscriptions/preview': {
    summary: 'What a link would confirm, or has confirmed; the token is in the body to keep it out of logs',
    access: 'public',
    changesNothing: true,
    body: link,
    reply: family.extend({ confirmed: z.boolean() }),
  },
  'POST /api/public/preinscriptions/confirm': {
    summary: "Confirm a visitor's form",
    access: 'public',
    body: link,
    reply: family,
  },
  'POST /api/public/preinscriptions/invitation': {
    summary: 'The address and the people that an invitation to renew is for',
    access: 'public',
    changesNothing: true,
    body: link,
    reply: z.object({ email: z.string(), people: z.array(relative) }),
  },
  'POST /api/public/preinscriptions/renewal': {
    summary: 'Pre-inscribe people from an invitation, which proves the address',
    access: 'public',
    creates: true,
    body: link.extend({ people }),
    reply: family,
  },
  'GET /api/me/preinscriptions': {
    summary: "The offer, the caller's members, and what their address has pre-inscribed for that season",
    access: 'newcomer',
    reply: offer.extend({
      members: z.array(relative.extend({ id: z.string() })),
      items: z.array(preinscription),
    }),
  },
  'POST /api/me/preinscriptions': {
    summary: 'Pre-inscribe someone; a repeat makes no second row, and may change the plan',
    access: 'newcomer',
    creates: true,
    body: applicationInput,
    reply: preinscription,
  },
  'GET /api/preinscriptions': {
    summary:
      "A season's pre-inscriptions (by default the current one's), or every season's flagged ones; the first page adds the periods",
    access: ['secretary'],
    query: z.object({ season: field.seasonInQuery.optional(), flagged: field.flag, cursor: field.cursor }),
    reply: field.listOf(listed).extend({ calendar: calendar.optional() }),
  },
  'DELETE /api/preinscriptions/{id}': {
    summary: 'Delete a pre-inscription',
    label: "Suppression d'une pré-inscription",
    access: ['secretary'],
  },
  'DELETE /api/preinscriptions/{id}/flag': {
    summary: 'Keep this pre-inscription and its namesakes, and stop flagging them',
    label: "Vérification d'un doublon de pré-inscription",
    access: ['secretary'],
  },
  'POST /api/preinscription-periods': {
    summary: 'Create a period; an active one that overlaps another gives 409 `period_overlap`',
    label: "Création d'une période de pré-inscription",
    access: ['secretary'],
    creates: true,
    body: periodInput,
    reply: period,
  },
  'PUT /api/preinscription-periods/{id}': {
    summary: 'Move, activate or deactivate a period',
    label: "Modification d'une période de pré-inscription",
    access: ['secretary'],
    body: periodFields.extend({ version: field.version }).refine(inOrder, OUT_OF_ORDER),
    reply: period,
  },
  'DELETE /api/preinscription-periods/{id}': {
    summary: 'Delete a period; one that has received a form gives 409 `period_in_use`',
    label: "Suppression d'une période de pré-inscription",
    access: ['secretary'],
  },
} as const satisfies Routes
