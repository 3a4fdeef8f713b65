import { fold, MONTHS } from '#shared/platform/format'

const MONTH_NAMES = [
  MONTHS.map(fold),
  'january february march april may june july august september october november december'.split(' '),
]
const WEEKDAY =
  /^(?:(?:lun|mar|mer|jeu|ven|sam|dim)(?:[a-z]*di|anche)?|(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*) (?=\S+ \S+ \d)/
const TIME = /(?:T|,? (?:à )?)\d{1,2}[:h]\d\d(?::\d\d(?:[.,]\d+)?)? ?(?:[AP]M)? ?(?:Z|UTC|[+-]\d\d:?\d\d)?$/i

/** `jui` could be two months, and is neither. */
function monthNumber(word: string): number {
  if (/^\d\d?$/.test(word)) return Number(word)
  const found = new Set(
    MONTH_NAMES.flatMap((names) => names.flatMap((name, n) => (name.startsWith(word) ? [n + 1] : []))),
  )
  return word.length >= 3 && found.size === 1 ? Math.max(...found) : NaN
}

function dayMonthYear(text: string): string[] {
  const words = fold(text.replace(TIME, '')).replace(WEEKDAY, '')
  const packed = /^((?:19|20)\d\d)([01]\d)(\d\d)$/.exec(words)?.slice(1).reverse()
  const [first = '', second = '', ...rest] =
    packed ??
    /^(\d\d?)(\d\d)(\d{4})$/.exec(words)?.slice(1) ??
    words.replace(/(?<=\d)(?:er|st|nd|rd|th)\b/, '').split(' ')
  if (rest.length !== 1) return []
  if (first.length === 4 && Number(first)) return [...rest, second, first]
  return /^\d/.test(first) ? [first, second, ...rest] : [second, first, ...rest]
}

/**
 * A day as people write it, day first (`3/4/14`, `03.04.2014`, `1er avril 2014`, `2014-04-03 00:00`), as a plain date.
 * A year of two digits is the last such up to `latestYear`.
 */
export function readDay(text: string, latestYear: number): string | undefined {
  if (text.length > 60) return undefined
  const [day = '', monthWord = '', year = ''] = dayMonthYear(text.trim())
  if (!/^\d\d?$/.test(day) || !/^(?:1[89]|2[01])?\d\d$/.test(year)) return undefined
  const fullYear = year.length === 4 ? Number(year) : latestYear - ((latestYear - Number(year)) % 100)
  const month = monthNumber(monthWord)
  const date = new Date(Date.UTC(fullYear, month - 1, Number(day)))
  return date.getUTCMonth() === month - 1 ? date.toISOString().slice(0, 10) : undefined
}

/** A date that lost its format in a spreadsheet: days since the end of 1899. Five digits, so that `2014` is not one. */
export function readSerialDay(text: string): string | undefined {
  const days = /^(\d{5})(?:[.,]\d+)?$/.exec(text)?.[1]
  return days && new Date(Date.UTC(1899, 11, 30 + Number(days))).toISOString().slice(0, 10)
}
