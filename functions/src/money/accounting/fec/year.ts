// What a FEC's entries mean for a year: its opening balances, its movements, and the period that they need.
import { conflict } from '#platform/errors'
import { unreadable } from '#platform/sheets/model'
import type { PeriodInput } from '#shared/money/accounting/accounting'
import { covers, monthsOf, overlap, suggestPeriod, yearNamed } from '#shared/money/accounting/periods'
import { plainDate } from '#shared/platform/fields'
import { fold, formatDate, plural } from '#shared/platform/format'
import { addDays, addMonths } from '#shared/platform/time'
import type { Ledger, PeriodRecord } from '../model'
import { balanceOf, type FecEntry, type FecLine } from './read'

export interface FecYear {
  /** The 'à-nouveaux', all together. */
  opening: FecLine[]
  entries: FecEntry[]
  startDate: string
  endDate: string
  notes: string[]
}

const on = (lines: FecLine[], accounts: RegExp): FecLine[] => lines.filter(({ number }) => accounts.test(number))
const touches = (lines: FecLine[], accounts: RegExp): boolean => on(lines, accounts).length > 0

/** It empties the year's accounts into its result, or into the closing balance sheet. Kept, it would hide the year. */
const isClosing = (entry: FecEntry): boolean =>
  touches(entry, /^891/) || (touches(entry, /^12/) && touches(entry, /^[67]/) && !touches(entry, /^[2-5]/))

function isOpening(entry: FecEntry, firstDay: string): boolean {
  const [{ journal, journalName, label, date }] = entry
  if (touches(entry, /^[67]/)) return false
  if (/^(R?AN|ANO|OUV)$/i.test(journal) || /nouveau|ouverture/.test(fold(journalName))) return true
  const saysSo = /a.nouveau|(ecriture|bilan|solde)s? d.ouverture/.test(fold(label))
  return (
    touches(entry, /^890/) || (date === firstDay && (saysSo || (touches(entry, /^1[0-2]/) && touches(entry, /^5/))))
  )
}

/** Volunteers' time and cost accounting balance among themselves, outside the result and the balance sheet. */
function withoutMemos(entry: FecEntry): FecEntry[] {
  const memos = on(entry, /^(8[0-7]|9)/)
  if (memos.length === 0 || balanceOf(memos) !== 0) return [entry]
  const [first, ...others] = entry.filter((line) => !memos.includes(line))
  return first ? [[first, ...others]] : []
}

export function toYear(all: FecEntry[]): FecYear {
  const lived = all.filter((entry) => !isClosing(entry))
  const kept = lived.flatMap(withoutMemos)
  const days = kept.map(([{ date }]) => date).toSorted()
  const [startDate, endDate] = [days[0], days.at(-1)]
  if (!startDate || !endDate) throw unreadable('Ce FEC ne contient aucune écriture à importer.')

  const openings = new Set(kept.filter((entry) => isOpening(entry, startDate)))
  const opening = [...openings].flat()
  const again = opening.find(({ date }) => monthsOf({ startDate, endDate: date }).length > 12)
  if (again) throw unreadable(`Ligne ${again.row} : un second exercice commence ici. Exportez un FEC par exercice.`)

  const closings = all.length - lived.length
  const notes = [
    closings > 0 && `Sans ${plural(closings, 'écriture')} de clôture : Volant calcule lui-même le résultat.`,
    kept.flat().length < lived.flat().length &&
      'Sans le bénévolat valorisé ni les autres comptes hors bilan (classes 8 et 9), qui ne changent pas le résultat.',
    opening.length === 0 && "Ce fichier n'a pas d'à-nouveaux : la période s'ouvrira sur ce que laisse la précédente.",
  ].filter((note) => note !== false)
  return { opening, entries: kept.filter((entry) => !openings.has(entry)), startDate, endDate, notes }
}

/** The year that the file's name ends; or else one in step with the club's periods, or the file's own months. */
function datesFor({ periods }: Ledger, year: FecYear, filename: string): PeriodInput {
  const named = plainDate().safeParse(/FEC(\d{4})(\d\d)(\d\d)/i.exec(filename)?.slice(1).join('-')).data
  const monthStart = (day: string): string => `${day.slice(0, 7)}-01`
  const own = yearNamed(monthStart(year.startDate), addDays(addMonths(monthStart(year.endDate), 1), -1))
  const candidates = [
    ...(named ? [yearNamed(addMonths(addDays(named, 1), -12), named)] : []),
    suggestPeriod(year.startDate, periods),
    own,
  ]
  const fits = (dates: PeriodInput): boolean =>
    covers(dates, year.startDate) && covers(dates, year.endDate) && !periods.some((each) => overlap(each, dates))
  return candidates.find(fits) ?? yearNamed(year.startDate, year.endDate)
}

/** The period that holds all the file's days, or the dates of one to create. */
export function periodFor(ledger: Ledger, year: FecYear, filename: string): PeriodRecord | PeriodInput {
  const met = ledger.periods.find((each) => overlap(each, year))
  if (!met) return datesFor(ledger, year, filename)
  if (covers(met, year.startDate) && covers(met, year.endDate)) return met
  const span = ({ startDate, endDate }: FecYear | PeriodRecord): string =>
    `du ${formatDate(startDate)} au ${formatDate(endDate)}`
  throw conflict(
    'period_overlap',
    `Les écritures de ce fichier vont ${span(year)}, et la période « ${met.name} » ${span(met)}. Modifiez ses dates pour qu'elle les contienne toutes, ou aucune.`,
  )
}
