// Reads a 'fichier des écritures comptables' into balanced entries, or refuses it and names the line.
import type { Refusal } from '#platform/errors'
import { groupBy } from '#platform/lists'
import { unreadable } from '#platform/sheets/model'
import { decodeText } from '#platform/text'
import { BOOK_LIMITS } from '#shared/money/accounting/accounting-rules'
import { plainDate } from '#shared/platform/fields'
import { cut, fold } from '#shared/platform/format'
import { formatEuros, MAX_CENTS, parseAmount, sum } from '#shared/platform/money'

export interface FecLine {
  /** In the file, from 1. */
  row: number
  journal: string
  journalName: string
  entryNumber: string
  date: string
  number: string
  accountName: string
  partyName: string
  reference: string
  label: string
  /** A debit is positive. */
  cents: number
}

export type FecEntry = [FecLine, ...FecLine[]]

/** The format asks for ISO 8859-15 or UTF-8, and many programs write Windows-1252. */
const ENCODINGS = ['utf-8', 'utf-16', 'iso8859-15', 'cp1252']
const NEEDED = ['JournalCode', 'EcritureNum', 'EcritureDate', 'CompteNum', 'CompteLib', 'EcritureLib']
const SIGNS = new Map(Object.entries({ D: 1, C: -1, '+1': 1, '1': 1, '-1': -1 }))
const day = plainDate()

/** The format has no quoting, but some programs put quotes round a cell. */
const clean = (cell: string): string =>
  cell
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(/^"((?:[^"]|"")*)"$/, (_, inside: string) => inside.replaceAll('""', '"').trim())
    .normalize()

interface Header {
  separator: string
  names: string[]
}

function readHeader(text: string): Header {
  const separator = ['\t', '|'].find((each) => text.includes(each))
  if (!separator || !/journal|ecriture/.test(fold(text)))
    throw unreadable(
      "Ce fichier n'est pas un FEC : sa première ligne doit nommer les colonnes (JournalCode, EcritureNum…), séparées par des tabulations ou des « | ». Exportez-le à nouveau, sans passer par un tableur.",
    )
  const names = text.split(separator).map((cell) => fold(clean(cell)).replace(/[ _]/g, ''))
  const needed = [...NEEDED, ...(names.includes('sens') ? ['Montant', 'Sens'] : ['Debit', 'Credit'])]
  for (const name of needed) {
    const { length } = names.filter((each) => each === name.toLowerCase())
    if (length !== 1)
      throw unreadable(`La colonne « ${name} » ${length ? 'figure deux fois dans' : 'manque à'} ce FEC.`)
  }
  return { separator, names }
}

function readLine({ separator, names }: Header, text: string, row: number): FecLine {
  const fault = (what: string): Refusal => unreadable(`Ligne ${row} : ${what}`)
  const cells = text.split(separator).map(clean)
  if (cells.slice(names.length).some(Boolean))
    throw fault(`elle a ${cells.length} colonnes, et l'en-tête ${names.length}. Un libellé contient-il le séparateur ?`)
  if (cells.length <= Math.max(names.indexOf('debit'), names.indexOf('montant')))
    throw fault(
      "elle s'arrête avant son montant. Le fichier est-il coupé, ou un libellé contient-il un saut de ligne ?",
    )
  const cell = (name: string): string => cells[names.indexOf(name.toLowerCase())] ?? ''
  const shown = (name: string): string => `${name} « ${cut(cell(name), 40)} »`

  const amount = (name: string): number => {
    // The format lets the sign come last.
    const read = parseAmount(cell(name).replace(/^(.+)([+-])$/, '$2$1') || '0')
    if ('fault' in read) throw fault(`${shown(name)} est illisible. ${read.fault}.`)
    if (Math.abs(read.cents) > MAX_CENTS) throw fault(`${shown(name)} dépasse ${formatEuros(MAX_CENTS)}.`)
    return read.cents
  }
  const signed = (): number => {
    const sign = SIGNS.get(cell('Sens').toUpperCase())
    if (!sign) throw fault(`${shown('Sens')} devrait être D ou C.`)
    return sign * amount('Montant')
  }

  const date = cell('EcritureDate').replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3')
  if (!day.safeParse(date).success) throw fault(`${shown('EcritureDate')} n'est pas une date de la forme AAAAMMJJ.`)
  if (!/^[1-9]\d[\p{L}\d _.-]{0,18}$/u.test(cell('CompteNum')))
    throw fault(`${shown('CompteNum')} n'est pas un numéro de compte.`)
  if (!cell('EcritureNum')) throw fault("le numéro de l'écriture (EcritureNum) manque.")
  return {
    row,
    date,
    journal: cut(cell('JournalCode'), 10),
    journalName: cut(cell('JournalLib'), 60),
    entryNumber: cut(cell('EcritureNum'), 40),
    number: cell('CompteNum'),
    accountName: cut(cell('CompteLib'), 48),
    partyName: cut(cell('CompAuxLib'), 120),
    reference: cut(cell('PieceRef'), 40),
    label: cut(cell('EcritureLib'), 197),
    cents: names.includes('sens') ? signed() : amount('Debit') - amount('Credit'),
  }
}

export const balanceOf = (lines: FecLine[]): number => sum(lines.map(({ cents }) => cents))

const grouped = (lines: FecLine[], key: (line: FecLine) => string): FecEntry[] =>
  [...groupBy(lines, (line) => [key(line)]).values()] as FecEntry[]

/** Some programs start their numbers again each month, so one number may stand for entries of several days. */
function toEntries(lines: FecEntry): FecEntry[] {
  const gap = balanceOf(lines)
  const [{ row, entryNumber }] = lines
  if (gap !== 0)
    throw unreadable(
      `Ligne ${row} : l'écriture n° ${entryNumber} n'est pas équilibrée. Son ${gap > 0 ? 'débit dépasse son crédit' : 'crédit dépasse son débit'} de ${formatEuros(Math.abs(gap))}.`,
    )
  const byDay = grouped(lines, ({ date }) => date)
  return byDay.every((each) => balanceOf(each) === 0) ? byDay : [lines]
}

/** In the order of the file, without the lines of 0 €. */
export function readFec(bytes: Uint8Array): FecEntry[] {
  const rows = decodeText(bytes, ENCODINGS)
    .text.split('\n')
    .flatMap((text, index) => (/[^\s|\p{Cc}]/u.test(text) ? { text, row: index + 1 } : []))
  const [first, ...others] = rows
  if (!first) throw unreadable('Le fichier est vide.')
  const header = readHeader(first.text)
  const tooLong = unreadable(
    `Un FEC est limité à ${BOOK_LIMITS.fecEntries} écritures et ${BOOK_LIMITS.fecLines} lignes.`,
  )
  if (others.length > BOOK_LIMITS.fecLines) throw tooLong

  const lines = others.map(({ text, row }) => readLine(header, text, row)).filter(({ cents }) => cents !== 0)
  // Numbers run either through the file or through each journal.
  const entries = grouped(lines, ({ journal, entryNumber }) => `${journal}\t${entryNumber}`).flatMap(toEntries)
  if (entries.length > BOOK_LIMITS.fecEntries) throw tooLong
  return entries
}
