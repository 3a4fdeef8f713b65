import { parse } from 'csv-parse/sync'
import type { Client } from '#local/client'
import type { Period } from '#shared/money/accounting/accounting'
import type { ExportFormat } from '#shared/money/reports/exports'

export type Row = Record<string, string>

export async function exported(treasurer: Client, { id }: Period, format: ExportFormat): Promise<Buffer> {
  const { url } = await treasurer.call('POST /api/accounting/periods/{id}/exports', {
    params: { id },
    body: { format },
  })
  return Buffer.from(await (await fetch(url)).arrayBuffer())
}

export const readCsv = (file: Buffer): Row[] => parse(file, { bom: true, delimiter: ';', columns: true })

/** Adds up a column of amounts, in cents. */
export const columnTotal = (rows: Row[], column: string): number =>
  rows.reduce((total, row) => total + Number(row[column]?.replace(',', '')), 0)

/** Debits less credits, on the accounts that start with `prefix`. */
export function fecBalance(rows: Row[], prefix: string): number {
  const lines = rows.filter(({ CompteNum }) => CompteNum?.startsWith(prefix))
  return columnTotal(lines, 'Debit') - columnTotal(lines, 'Credit')
}

const FEC_HEADER =
  'JournalCode|JournalLib|EcritureNum|EcritureDate|CompteNum|CompteLib|CompAuxNum|CompAuxLib|PieceRef|PieceDate|EcritureLib|Debit|Credit|EcritureLet|DateLet|ValidDate|Montantdevise|Idevise'
const MAY_BE_BLANK = ['CompAuxNum', 'CompAuxLib', 'EcritureLet', 'DateLet', 'Montantdevise', 'Idevise']

/** Reads a FEC, and throws on the first rule of the format that it breaks. */
export function readFec(file: Buffer, { startDate, endDate }: Period): Row[] {
  const text = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(file)
  const rows: Row[] = parse(text, { delimiter: '\t', quote: false, columns: true })
  const [first, last] = [startDate.replaceAll('-', ''), endDate.replaceAll('-', '')]
  const labels = new Map<unknown, unknown>()
  let before: Row = { EcritureNum: '0', ValidDate: first, JournalCode: 'AN' }
  let balance = 0

  const demand = (rule: string, holds: boolean, row?: Row): void => {
    if (!holds) throw new Error(`The FEC breaks the rule "${rule}": ${JSON.stringify(row)}`)
  }
  demand('the header comes first', text.startsWith(`${FEC_HEADER.replaceAll('|', '\t')}\r\n`))
  demand('no pipe and no empty line', !/\||\n\r?\n/.test(text))
  for (const row of rows) {
    const {
      Debit = '',
      Credit = '',
      CompteNum = '',
      CompteLib,
      EcritureDate = '',
      PieceDate = '',
      ValidDate = '',
    } = row
    const step = Number(row.EcritureNum) - Number(before.EcritureNum)
    const rules = {
      'mandatory fields are filled': Object.entries(row).every(([name, value]) => value || MAY_BE_BLANK.includes(name)),
      'decimal commas': [Debit, Credit].every((amount) => /^\d+,\d\d$/.test(amount)),
      'either a debit or a credit': (Debit === '0,00') !== (Credit === '0,00'),
      'dates in the period': [EcritureDate, PieceDate, ValidDate].every(
        (day) => /^\d{8}$/.test(day) && day >= first && day <= last,
      ),
      'an account starts with three digits': /^\d{3}/.test(CompteNum),
      'an account has one label': (labels.get(CompteNum) ?? CompteLib) === CompteLib,
      'numbers follow on, each entry balanced': step === 1 ? balance === 0 : step === 0 && row.EcritureNum !== '0',
      'validation order': ValidDate >= String(before.ValidDate),
      'opening balances first': row.JournalCode !== 'AN' || before.JournalCode === 'AN',
    }
    for (const [rule, holds] of Object.entries(rules)) demand(rule, holds, row)
    labels.set(CompteNum, CompteLib)
    balance += fecBalance([row], '')
    before = row
  }
  demand('debits equal credits', balance === 0)
  return rows
}
