// Intl alone, no Temporal: this file is part of what every visitor downloads.

export const TIME_ZONE = 'Europe/Paris'

type Instant = string | Date

function formatter(locale: string, options: Intl.DateTimeFormatOptions): (instant: Instant) => string {
  let format: Intl.DateTimeFormat | undefined
  return (instant) => {
    format ??= new Intl.DateTimeFormat(locale, { timeZone: TIME_ZONE, ...options })
    return format.format(new Date(instant))
  }
}

const numericDay = formatter('fr-FR', { day: '2-digit', month: '2-digit', year: 'numeric' })
const longDay = formatter('fr-FR', { dateStyle: 'full' })

/** `19/10/2026`. A plain date reads as midnight UTC, which is the same day in Paris. */
export const formatDate = numericDay

/** The day in Paris, as a plain date. */
export const parisDate = (instant: Instant): string => numericDay(instant).split('/').reverse().join('-')

/** `lundi 19 octobre 2026` */
export const formatLongDate = (instant: Instant): string => longDay(instant).replace(/ 1 /, ' 1er ')

/** `20:00` */
export const formatTime = formatter('fr-FR', { hour: '2-digit', minute: '2-digit' })

export const formatWeekday = formatter('fr-FR', { weekday: 'short' })
export const formatMonth = formatter('fr-FR', { month: 'short' })

/** `lun. 19 oct.` */
export const formatShortDate = formatter('fr-FR', { weekday: 'short', day: 'numeric', month: 'short' })

/** `19/10/2026 20:00` */
export const formatDateTime = (instant: Instant): string => `${formatDate(instant)} ${formatTime(instant)}`

/** For a sentence: « le 04/01/2027 à 20:00 ». */
export const formatMoment = (instant: Instant): string => `le ${formatDate(instant)} à ${formatTime(instant)}`

export interface Span {
  startsAt: string
  endsAt: string
}

/** Midnight ends the day before it. */
const lastMoment = ({ endsAt }: Span): Date => new Date(Date.parse(endsAt) - 1)

export const isOneDay = (span: Span): boolean => parisDate(span.startsAt) === parisDate(lastMoment(span))

/** `20:00 – 23:00` */
export const formatHours = (span: Span): string => `${formatTime(span.startsAt)} – ${formatTime(span.endsAt)}`

/** `lundi 19 octobre 2026`, or `du samedi … au dimanche …` */
export function formatDays(span: Span): string {
  const first = formatLongDate(span.startsAt)
  return isOneDay(span) ? first : `du ${first} au ${formatLongDate(lastMoment(span))}`
}

/** For a sentence: `le lundi 19 octobre 2026, de 20:00 à 23:00` */
export function formatSpan(span: Span): string {
  const [from, to] = [formatTime(span.startsAt), formatTime(span.endsAt)]
  if (isOneDay(span)) return `le ${formatLongDate(span.startsAt)}, de ${from} à ${to}`
  return `du ${formatLongDate(span.startsAt)} à ${from} au ${formatLongDate(span.endsAt)} à ${to}`
}

let listFormat: Intl.ListFormat | undefined

/** `Léa, Tom et Zoé` */
export const formatList = (words: string[]): string => (listFormat ??= new Intl.ListFormat('fr')).format(words)

/** `1 place`, `2 places` */
export const plural = (count: number, one: string, many = `${one}s`): string => `${count} ${count > 1 ? many : one}`

export const isBlank = (value: unknown): value is null | undefined | '' =>
  value === null || value === undefined || value === ''

export const capitalize = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1)

/** « de Léo », « d'Alma ». An H or a Y may be sounded, so it keeps « de ». */
export const ofName = (name: string): string => (/^[aeiouœ]/i.test(name.normalize('NFD')) ? `d'${name}` : `de ${name}`)

export const fullName = (person: { firstName: string; lastName: string }): string =>
  `${person.firstName} ${person.lastName}`

/** What a search looks in. No word sought holds punctuation, so taking that out, which is slow, would change nothing. */
export const plainLetters = (words: string): string =>
  words.toLowerCase().replaceAll('œ', 'oe').replaceAll('æ', 'ae').normalize('NFKD').replace(/\p{M}/gu, '')

/** For searching and matching: no case, accent, ligature or punctuation. */
export const fold = (words: string): string =>
  // Most texts are plain ASCII, and Unicode's tables take several times longer.
  /^[ -~]*$/.test(words)
    ? words
        .toLowerCase()
        .replace(/[^a-z\d]+/g, ' ')
        .trim()
    : plainLetters(words)
        .replace(/[^\p{L}\p{N}]+/gu, ' ')
        .trim()

/** For comparing names: `Le Cœur` and `LECOEUR` are one. */
export const squash = (words: string): string => fold(words).replaceAll(' ', '')

/** Tells whether each word typed appears in a text's `plainLetters`. */
export function finder(search: string): (plain: string) => boolean {
  const words = fold(search).split(' ')
  return (plain) => words.every((word) => plain.includes(word))
}

export const matches = (search: string, ...texts: (string | null | undefined)[]): boolean =>
  finder(search)(plainLetters(texts.join(' ')))

/** Monday first: the name of weekday `n` is `WEEKDAYS[n - 1]`. */
export const WEEKDAYS = ['Lundi', 'Mardi', 'Mercredi', 'Jeudi', 'Vendredi', 'Samedi', 'Dimanche']

export const MONTHS = 'janvier février mars avril mai juin juillet août septembre octobre novembre décembre'.split(' ')

/** The first `max` characters and '...', or all of a text that fits. */
export function cut(text: string, max: number): string {
  if (text.length <= max) return text
  const characters = [...text]
  return characters.length > max ? `${characters.slice(0, max).join('').trimEnd()}...` : text
}

// Arithmetic in days of 24 hours, which needs no calendar library. `time.ts` follows the clock in Paris.

const DAY_MS = 86_400_000

/** Whole between two plain dates, which read as midnight UTC. */
export const daysBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / DAY_MS

/** An instant. */
export const daysAfter = (instant: string | Date, days: number): string =>
  new Date(new Date(instant).getTime() + days * DAY_MS).toISOString()

/** Safe as text, and within either kind of quotes. XML reads it alike. */
export const escapeHtml = (text: string): string => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`)

const MAX_LENGTH = 80

/** `Le cœur à l'ouvrage !` gives `le-coeur-a-l-ouvrage`. */
export function slugify(title: string): string {
  const words = fold(title)
    .toLowerCase()
    .replaceAll('ß', 'ss')
    .replace(/[^a-z0-9]+/g, '-')
  return words.slice(0, MAX_LENGTH).replace(/^-|-$/g, '') || 'article'
}
