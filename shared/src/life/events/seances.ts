import * as z from 'zod'
import * as field from '../../platform/fields'
import { daysBetween, TIME_ZONE } from '../../platform/format'
import type { Routes } from '../../platform/route'
import { settings } from '../../platform/settings'
import { publicEvent } from './events'

export const SESSION_LIMITS = { rangeDays: 400, holidays: 400, calendarBytes: 150 * 1024 }
export const CALENDAR_TOO_LARGE = `Ce fichier dépasse ${SESSION_LIMITS.calendarBytes / 1024} Ko : ce n'est pas le calendrier d'une zone`
export const TIME_ZONES = [TIME_ZONE, 'UTC'] as const

const RANGE_NEEDED = 'Merci de saisir une plage de dates valide'

/** Plain dates, both included. */
export interface Days {
  from: string
  to: string
}

export const countDays = ({ from, to }: Days): number => daysBetween(from, to) + 1

function checkDays(backwards: string): (days: Days, context: z.RefinementCtx) => void {
  return (days, context) => {
    const refuse = (message: string): void => context.addIssue({ code: 'custom', path: ['to'], message })
    if (countDays(days) < 1) refuse(backwards)
    if (countDays(days) > SESSION_LIMITS.rangeDays)
      refuse(`Une plage de dates compte au plus ${SESSION_LIMITS.rangeDays} jours`)
  }
}

const range = z.object({ from: field.plainDate(RANGE_NEEDED), to: field.plainDate(RANGE_NEEDED) })
const checkRange = checkDays(`${RANGE_NEEDED} : la fin précède le début`)

export const sessionRange = range.superRefine(checkRange)

export const generationInput = range
  .extend({
    /** The zone in which the template's hours are read. */
    timeZone: z.enum(TIME_ZONES).default(TIME_ZONE),
    skipHolidays: z.boolean().default(true),
  })
  .superRefine(checkRange)
export type GenerationInput = z.output<typeof generationInput>

const plannedSession = z.object({
  id: z.string(),
  templateId: z.string(),
  groupId: z.string().optional(),
  title: z.string(),
  day: z.string(),
  startsAt: z.string(),
  endsAt: z.string(),
  status: z.enum(['new', 'exists', 'skipped']),
  /** The holiday or closure for which it is skipped. */
  skippedFor: z.string().optional(),
})
export type PlannedSession = z.output<typeof plannedSession>

/** Set when holidays are to be skipped and the range goes beyond those known. */
const warning = z.string().optional()

const generationPreview = z.object({ sessions: z.array(plannedSession), warning })
export type GenerationPreview = z.output<typeof generationPreview>

export const HOLIDAY_KINDS = { school: 'Vacances scolaires', closure: 'Fermeture du club' }

const holidayFields = z.object({
  name: field.line(80, 'Le nom est requis'),
  kind: z.enum(['school', 'closure'], { error: field.whenMissing('Le type est requis') }),
  from: field.plainDate('Le premier jour est requis'),
  to: field.plainDate('Le dernier jour est requis'),
})
const checkHoliday = checkDays('Le dernier jour précède le premier')

export const holidayInput = holidayFields.superRefine(checkHoliday)
export type HolidayInput = z.output<typeof holidayInput>

const holiday = holidayFields.extend({ id: z.string(), version: z.int() })
export type Holiday = z.output<typeof holiday>

const calendarFile = z.object({
  /** An iCalendar file, in base64. */
  file: z
    .string({ error: field.whenMissing('Le fichier est requis') })
    .max((SESSION_LIMITS.calendarBytes / 3) * 4, { error: CALENDAR_TOO_LARGE, abort: true })
    .check(z.base64('Le fichier doit être encodé en base64')),
})

const importReport = z.object({
  calendarName: z.string().nullable(),
  periods: z.array(
    z.object({
      name: z.string(),
      from: z.string(),
      to: z.string(),
      status: z.enum(['new', 'changed', 'known']),
      /** The school holidays whose place a changed period takes. */
      replaces: z.array(holiday),
    }),
  ),
  /** How many of the file's events are not pupils' holidays. */
  ignored: z.int(),
})
export type ImportReport = z.output<typeof importReport>

const heading = publicEvent.pick({ id: true, title: true, startsAt: true, endsAt: true })

const closureEffect = z.object({
  /** The séances to come on its days. */
  toCancel: z.array(heading),
  /** Those that were cancelled for it. */
  cancelled: z.int(),
  /** Those of them that it no longer covers. */
  toReinstate: z.array(heading),
})
export type ClosureEffect = z.output<typeof closureEffect>

export const seanceRoutes = {
  'POST /api/events/generate/preview': {
    summary: 'What generating a range would create, skip, or find already there',
    access: ['coach'],
    changesNothing: true,
    body: generationInput,
    reply: generationPreview,
  },
  'POST /api/events/generate': {
    summary: 'Create the séances of the timetable that a range of days lacks',
    label: 'Génération de séances',
    access: ['coach'],
    creates: true,
    body: generationInput,
    reply: z.object({ created: z.int(), warning }),
  },
  'GET /api/generated-sessions': {
    summary: 'How many generated séances start in a range of days, and their bookings',
    access: ['coach'],
    query: sessionRange,
    reply: z.object({ count: z.int(), bookings: z.int() }),
  },
  'DELETE /api/generated-sessions': {
    summary:
      'Delete some of them: repeat until none remains. Bookings give 409 `has_bookings` without `confirmRemoval`',
    label: 'Suppression de séances générées',
    access: ['coach'],
    query: range.extend({ confirmRemoval: field.flag }).superRefine(checkRange),
    reply: z.object({ removed: z.int(), remaining: z.int() }),
  },
  'GET /api/holidays': {
    summary: "School holidays and the club's closures, earliest first, and a year of its region's public holidays",
    access: ['coach'],
    reply: field.listOf(holiday).extend({
      publicHolidays: z.array(z.object({ day: z.string(), name: z.string() })),
      ...settings.pick({ holidayRegion: true, schoolZone: true }).shape,
    }),
  },
  'POST /api/holidays': {
    summary: 'Add school holidays or a closure',
    label: "Ajout de vacances ou d'une fermeture",
    access: ['coach'],
    creates: true,
    body: holidayInput,
    reply: holiday,
  },
  'PUT /api/holidays/{id}': {
    summary: 'Edit school holidays or a closure',
    label: "Modification de vacances ou d'une fermeture",
    access: ['coach'],
    body: holidayFields.extend({ version: field.version }).superRefine(checkHoliday),
    reply: holiday,
  },
  'DELETE /api/holidays/{id}': {
    summary: 'Delete school holidays or a closure and, with `reinstate`, bring back the séances cancelled for it',
    label: "Suppression de vacances ou d'une fermeture",
    access: ['coach'],
    query: z.object({ reinstate: field.flag }),
  },
  'GET /api/holidays/{id}/seances': {
    summary: 'The séances that disagree with a period: still planned in it, or cancelled for it and now outside it',
    access: ['coach'],
    reply: closureEffect,
  },
  'PUT /api/holidays/{id}/seances': {
    summary: 'Cancel and reinstate those séances in the background, with one mail to each family',
    label: "Annulation des séances d'une fermeture",
    access: ['coach'],
  },
  'POST /api/holidays/import/preview': {
    summary: "What importing the ministry's calendar would change",
    access: ['coach'],
    changesNothing: true,
    body: calendarFile,
    reply: importReport,
  },
  'POST /api/holidays/import': {
    summary: "Import the ministry's calendar; each period replaces the school holidays that it overlaps",
    label: 'Import des vacances scolaires',
    access: ['coach'],
    body: calendarFile,
    reply: importReport,
  },
} as const satisfies Routes
