import * as z from 'zod'
import { familyDues } from '../../money/dues/dues'
import { AGE_GROUPS } from '../../people/age-category'
import * as field from '../../platform/fields'
import type { Routes } from '../../platform/route'
import { licenceStatus } from '../licences/licences'
import { ALL_MEDIA, ALL_PIECES } from './checklist-rules'

const healthProof = z.enum(['attestation', 'certificate'])
const media = z.array(z.enum(ALL_MEDIA)).max(ALL_MEDIA.length)

/** With no signer, it came on paper. `signer.id` is an account's, or empty for a form sent without one. */
const signed = z.object({ date: z.string(), signer: z.object({ id: z.string(), name: z.string() }).optional() })
export type Signed = z.output<typeof signed>

const named = z.object({ id: z.string(), firstName: z.string(), lastName: z.string() })

export const checklist = named.extend({
  season: z.int(),
  birthDate: z.string().optional(),
  category: z.object({ group: z.enum(AGE_GROUPS), name: z.string() }).optional(),
  /** Today, or on the last day of a season that is over. */
  isMinor: z.boolean(),
  planName: z.string(),
  paidCents: z.int(),
  dueCents: z.int(),
  health: signed.extend({ kind: healthProof }).optional(),
  parental: signed.extend({ leavesAlone: z.boolean() }).optional(),
  /** The club's rules, accepted on the enrolment form. */
  rules: signed.optional(),
  /** One answer per signer. */
  image: z.array(signed.extend({ media })),
  licenceNumber: z.string().optional(),
  /** In this checklist's season. */
  licenceStatus: licenceStatus.optional(),
  missing: z.array(z.enum(ALL_PIECES)),
  remindedAt: z.string().optional(),
  version: z.int(),
})
export type Checklist = z.output<typeof checklist>

const ownChecklist = checklist.extend({ canSign: z.boolean() })
export type OwnChecklist = z.output<typeof ownChecklist>

const joining = z.object({
  /** The season for which the club is enrolling. */
  season: z.int(),
  isOpen: z.boolean(),
  /** The members whom the caller's address has pre-inscribed for it. */
  preinscribedIds: z.array(z.string()),
})
export type Joining = z.output<typeof joining>

export const paperDate = field.pastDate('La date du document est requise')

const paperInput = z.object({
  version: field.version,
  health: z.object({ kind: healthProof, date: paperDate }).nullish(),
  parental: z.object({ date: paperDate, leavesAlone: z.boolean() }).nullish(),
  image: z.object({ date: paperDate, media }).nullish(),
})
export type PaperInput = z.output<typeof paperInput>

const signingInput = z.object({
  version: field.version,
  /** That every answer to the health questionnaire is 'no'. The answers themselves are never sent. */
  attestsHealth: z.literal(true).optional(),
  parental: z.object({ leavesAlone: z.boolean() }).nullish(),
  /** With no medium, a refusal. */
  image: z.object({ media }).optional(),
})
export type SigningInput = z.output<typeof signingInput>

const reminder = z.object({
  season: field.season,
  pieces: z.array(z.enum(ALL_PIECES)).min(1, 'Choisissez au moins une pièce à réclamer').max(ALL_PIECES.length),
  /** Only these members; all by default. */
  memberIds: z.array(field.id).max(5000, 'Affinez la recherche : la liste est trop longue').optional(),
})
export type Reminder = z.output<typeof reminder>

const reach = z.object({
  /** One per address. */
  mailCount: z.int(),
  /** Addresses left out, as reminded today already. */
  alreadyMailedCount: z.int(),
  /** Members with something missing, and no address. */
  unreachable: z.array(named),
})
export type Reach = z.output<typeof reach>

const access = ['secretary'] as const

export const checklistRoutes = {
  'GET /api/checklists': {
    summary: "Each member of a season, with what they have given and what is missing; by default today's season",
    access,
    query: z.object({ season: field.seasonInQuery.optional() }),
    reply: field.listOf(checklist),
  },
  'PUT /api/members/{id}/checklists/{season}': {
    summary: 'Record what came on paper. A piece left out stays as it is, and null removes it',
    label: "Saisie des pièces d'un dossier",
    access,
    body: paperInput,
  },
  'POST /api/checklists/reminders/preview': {
    summary: 'Whom a reminder would reach',
    access,
    changesNothing: true,
    body: reminder,
    reply: reach,
  },
  'POST /api/checklists/reminders': {
    summary: 'Mail the families that lack one of these pieces: an address gets one mail a day at most',
    label: 'Relance des dossiers incomplets',
    access,
    creates: true,
    body: reminder,
    reply: reach.omit({ unreachable: true }),
  },

  'GET /api/me/checklists': {
    summary: "The checklists of the caller's own members: next season's, this one's, then the last one's",
    access: 'newcomer',
    reply: field.listOf(ownChecklist).extend({
      joining,
      /** As `GET /api/me/dues` gives them, since one screen shows both. */
      dues: familyDues,
      /** Cancelled memberships. One of which the club kept something has its certificate. */
      left: z.array(z.object({ memberId: z.string(), name: z.string(), season: z.int(), paidCents: z.int() })),
    }),
  },
  'PUT /api/me/members/{id}/checklists/{season}': {
    summary: 'Attest and consent, for oneself or as a guardian. A piece left out stays as it is',
    access: 'newcomer',
    body: signingInput,
  },
  'GET /api/members/{id}/checklists/{season}/certificate': {
    summary: "A short-lived address of a payment certificate (PDF), for the member's family and the money roles",
    access: 'newcomer',
    reply: field.signedUrl,
  },
} as const satisfies Routes
