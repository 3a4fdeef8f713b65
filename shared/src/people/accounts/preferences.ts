import * as z from 'zod'
import * as field from '../../platform/fields'
import { MAIL_TOPICS, MAIL_TROUBLES } from '../../platform/mail-topics'
import type { Routes } from '../../platform/route'

const topic = z.enum(MAIL_TOPICS)
const trouble = z.object({ kind: z.enum(MAIL_TROUBLES), at: z.string() })
export type MailTrouble = z.output<typeof trouble>

const preferences = z.object({ wanted: z.record(topic, z.boolean()), trouble: trouble.optional() })
export type MailPreferences = z.output<typeof preferences>

export const troubledAddress = trouble.extend({
  id: z.string(),
  email: z.string(),
  members: z.array(z.object({ id: z.string(), name: z.string() })),
})
export type TroubledAddress = z.output<typeof troubledAddress>

export const preferenceRoutes = {
  'GET /api/me/mail-preferences': {
    summary: "The optional mails that the caller's address gets",
    access: 'newcomer',
    reply: preferences,
  },
  'PUT /api/me/mail-preferences': {
    summary: 'Turn topics on or off, leaving those not named; `clearTrouble` lifts a bounce or a complaint',
    access: 'newcomer',
    body: z.object({ wanted: z.partialRecord(topic, z.boolean()).default({}), clearTrouble: z.boolean().optional() }),
    reply: preferences,
  },

  'GET /api/public/unsubscribe/{token}': {
    summary: 'Leads to the page that offers to unsubscribe, and changes nothing',
    access: 'public',
    produces: 'redirect',
  },
  'POST /api/public/unsubscribe/{token}': {
    summary: "Turn off a mail's topic for its address, in one click (RFC 8058); the body is ignored",
    access: 'public',
    reply: z.object({ topic }),
  },
  'DELETE /api/public/unsubscribe/{token}': { summary: 'Undo an unsubscription', access: 'public' },

  'GET /api/mail-troubles': {
    summary: "Members' addresses that bounced or complained, latest first",
    access: ['secretary'],
    reply: field.listOf(troubledAddress),
  },
  'DELETE /api/mail-troubles/{id}': {
    label: 'Reprise des emails vers une adresse',
    summary: 'Lift a bounce or a complaint; the topics that the person turned off stay off',
    access: ['secretary'],
  },
} as const satisfies Routes
