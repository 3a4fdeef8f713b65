import * as z from 'zod'
import { EVENT_TYPE_IDS } from './event-types'
import { line, optionalEmail, optionalLine, optionalText, whenMissing } from './fields'
import { endOf } from './timetable'

const clock = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'Heure invalide')
const YEAR = "L'année doit être comprise entre 1850 et 2199"
const RETENTION = 'La durée doit être comprise entre 1 et 10 ans'

export const weekly = z.object({ weekday: z.int().min(1).max(7), from: clock, to: clock })
export const inOrder = (time: z.output<typeof weekly>): boolean => time.from < endOf(time)
export const OUT_OF_ORDER = { path: ['to'], error: 'La fin doit être postérieure au début' }

/** For the whole club. */
export const MAX_WEEKLY_TIMES = 200

export const AUDIENCES = ['youth', 'adults', 'free-play'] as const

const templateSeance = weekly
  .extend({
    /** Stays when the line is edited, so that generating again knows its séances. */
    id: z.string().regex(/^[\w-]{1,40}$/),
    title: line(120, 'Le titre est requis'),
    typeId: z.enum(EVENT_TYPE_IDS),
    capacity: z
      .int({ error: whenMissing('La capacité est requise') })
      .min(1, "La capacité doit être d'au moins 1")
      .max(2000),
    inSchoolHolidays: z.boolean(),
  })
  .refine(inOrder, OUT_OF_ORDER)

export const HOLIDAY_REGIONS = { metropole: 'France métropolitaine', 'alsace-moselle': 'Alsace-Moselle' }
export const SCHOOL_ZONES = { A: 'Zone A', B: 'Zone B', C: 'Zone C', other: 'Corse ou autre calendrier' }

export const MAX_PARTNERS = 24

export const partner = z.object({
  name: line(80, 'Le nom du partenaire est requis'),
  url: optionalLine(300)
    .transform((typed) => (typed && !/^[a-z]+:/i.test(typed) ? `https://${typed}` : typed))
    .pipe(
      z
        .url({ protocol: /^https?$/, hostname: z.regexes.domain, error: "Cette adresse n'est pas celle d'un site" })
        .nullable(),
    ),
  logoId: z.string().max(128).nullable().default(null),
})
export type Partner = z.output<typeof partner>

/** What any visitor may read. */
export const publicSettings = z.object({
  name: line(80, 'Le nom du club est requis'),
  tagline: line(160, 'Le slogan est requis'),
  foundedYear: z.int(YEAR).min(1850, YEAR).max(2199, YEAR).nullable(),
  /** The federation's stars for the club's school; 0 if it has no label. */
  labelStars: z.int().min(0).max(5),
  /** For `imageUrl`. */
  logoId: z.string().nullable(),
  /** The home page's photo, likewise. */
  photoId: z.string().nullable(),
  /** The site takes the shades of it that keep text readable. */
  colour: z
    .string()
    .toLowerCase()
    .regex(/^#[0-9a-f]{6}$/, "Une couleur s'écrit comme #1b53a8")
    .nullable(),
  partners: z.array(partner).max(MAX_PARTNERS),
  /** Whether visitors may write to the office, or ask for a trial. */
  contactForm: z.boolean(),
  /** The widest audience that has a page or a document to read. It follows them, and cannot be set. */
  clubMenu: z.enum(['public', 'members', 'staff']).nullable(),
  /** Whether the club has ever had a team, or a key holder. The menus follow these, which cannot be set. */
  hasTeams: z.boolean(),
  hasKeyholders: z.boolean(),

  /** Where the club plays. */
  venue: line(120, 'Le lieu est requis'),
  address: optionalText(300),
  phone: optionalLine(30),
  /** The number to write to on a messaging app. */
  messaging: optionalLine(30),
  email: optionalEmail,
  map: z.object({ latitude: z.number().min(-90).max(90), longitude: z.number().min(-180).max(180) }).nullable(),

  /** These two are derived from the groups. Setting one rewrites those that nobody joins for the season. */
  openingHours: z.array(weekly.refine(inOrder, OUT_OF_ORDER)).max(MAX_WEEKLY_TIMES),
  timetable: z
    .array(
      weekly
        .extend({ audience: z.enum(AUDIENCES), label: line(140, "L'intitulé est requis") })
        .refine(inOrder, OUT_OF_ORDER),
    )
    .max(MAX_WEEKLY_TIMES),

  legalForm: optionalLine(200),
  registerReference: optionalLine(200),
  siret: optionalLine(20).pipe(
    z
      .string()
      .regex(/^(\d ?){9}((\d ?){5})?$/, 'Un SIRET compte 14 chiffres, un SIREN 9')
      .nullable(),
  ),
  /** The person who answers for the site. */
  publisher: optionalLine(120),

  /** How long the club keeps someone who has left, as its privacy page says. */
  retentionYears: z.int(RETENTION).min(1, RETENTION).max(10, RETENTION),

  shopOpen: z.boolean(),
  /** Whether the club night and the internal tournament are offered. */
  playEnabled: z.boolean(),
  /** Whether gifts and waived claims are offered, and then whether anyone may give online. */
  giftsEnabled: z.boolean(),
  giftsOnline: z.boolean(),
  /** Whether the back-office offers volunteers' shifts, and the workbook for a grant. */
  shiftsEnabled: z.boolean(),
  grantsEnabled: z.boolean(),
})
export type PublicSettings = z.output<typeof publicSettings>

export const settings = publicSettings.extend({
  vatMention: optionalLine(200),
  /** How to pay, early payment and late penalties, as printed on invoices. */
  paymentTerms: optionalText(1000),
  /** Until it is set, the treasurer's mail goes to an admin. */
  treasurerEmail: optionalEmail,
  monthlyExport: z.boolean(),
  /** New accounts wait for an admin before they see members' content. */
  requireApproval: z.boolean(),
  /** Only members of a séance's season may book it; coaches and admins still book anyone. */
  bookingNeedsMembership: z.boolean(),
  divisions: z
    .array(line(60))
    .overwrite((names) => [...new Set(names)])
    .min(1, 'Au moins une division est requise')
    .max(30),
  /** Whose public holidays the séances skip. */
  holidayRegion: z.enum(['metropole', 'alsace-moselle']),
  /** Whose school holidays the club starts with. Null until it has chosen. */
  schoolZone: z.enum(['A', 'B', 'C', 'other']).nullable(),
  /** Likewise, the times that are booked séance by séance. */
  weeklyTemplate: z
    .array(templateSeance)
    .max(MAX_WEEKLY_TIMES)
    .refine(
      (sessions) => new Set(sessions.map(({ id }) => id)).size === sessions.length,
      'Une séance figure deux fois',
    ),
})
export type Settings = z.output<typeof settings>
