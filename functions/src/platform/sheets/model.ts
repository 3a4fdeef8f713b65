import { Refusal } from '../errors'

export const MAX_BYTES = 10 * 1024 * 1024
export const MAX_ROWS = 20_000
/** What may stand beside `MAX_ROWS` rows of data: titles, a header, totals. */
export const SPARE_ROWS = 50

export interface Row {
  /** From 1, as an editor or a spreadsheet shows it. */
  line: number
  /** Trimmed, and as many as the line has. A workbook's dates read `2026-03-05`, and its numbers `-12.5`. */
  cells: string[]
}

export interface Table {
  /** A workbook's tab. */
  name?: string
  /** Without the empty ones. */
  rows: Row[]
}

export interface SheetFile {
  format: 'csv' | 'xlsx'
  encoding?: string
  separator?: string
  /** One per tab that holds something: at least one. */
  tables: Table[]
}

export const unreadable = (message: string): Refusal => new Refusal(400, 'unreadable_file', message)

export const tooLarge = (what = 'Le fichier'): Refusal =>
  new Refusal(400, 'file_too_large', `${what} dépasse 10 Mo. Retirez les colonnes inutiles, ou coupez-le en plusieurs.`)

export const tooManyRows = (): Refusal =>
  new Refusal(400, 'file_too_large', 'Le fichier dépasse 20 000 lignes. Coupez-le en plusieurs.')

/** Drops what a copy from a web page leaves unseen, and makes every kind of space a plain one. */
export const cleanCell = (text: string): string =>
  /^[ -~]*$/.test(text)
    ? text.trim()
    : text
        .normalize('NFC')
        .replace(/\u200d(?!\p{Extended_Pictographic})|[^\P{Cf}\u200d]|[^\P{Cc}\n\t]/gu, '')
        .replace(/[^\S\n]/g, ' ')
        .trim()
