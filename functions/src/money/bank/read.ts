import { Refusal } from '#platform/errors'
import { assertAccents, MAX_BYTES, tooLarge, unreadable } from '#platform/sheets/model'
import { readSheetFile } from '#platform/sheets/read'
import { decodeText } from '#platform/text'
import { STATEMENT_LIMITS, type StatementSource } from '#shared/money/bank/statements'
import { recognise } from './headings'
import type { Reading } from './model'
import { encodingsNamedBy, isOfx, readOfx } from './ofx'
import { readTable } from './table'

type Choices = Pick<StatementSource, 'columns' | 'accountNumber'>

const isHeader = (cells: string[]): boolean => recognise(cells) !== undefined

const tooLong = (): Refusal =>
  new Refusal(
    400,
    'file_too_large',
    `Le relevé dépasse ${STATEMENT_LIMITS.lines} lignes. Téléchargez-le en plusieurs fois.`,
  )

async function readAny(bytes: Uint8Array, { columns, accountNumber }: Choices): Promise<Reading> {
  const { text, encoding } = decodeText(bytes, encodingsNamedBy(bytes))
  if (isOfx(text)) {
    assertAccents({ text, encoding }, "Téléchargez-le à nouveau, et importez-le sans l'ouvrir.")
    return readOfx(text, accountNumber)
  }
  if (text.startsWith('%PDF'))
    throw unreadable('Un relevé PDF ne se lit pas : téléchargez les opérations au format CSV ou OFX.')

  const { tables } = await readSheetFile(bytes, isHeader)
  const known = tables.filter(({ rows }) => rows.some(({ cells }) => isHeader(cells)))
  const [table, ...others] = known.length > 0 ? known : tables
  // Checking balances takes long on a file that would be refused anyway.
  if (table && table.rows.length > 2 * STATEMENT_LIMITS.lines) throw tooLong()
  const reading = readTable(table?.rows ?? [], { columns, accountNumber })
  const unread = others.map(({ name, rows }) => ({
    line: rows[0]?.line ?? 1,
    message: `L'onglet « ${name} » n'est pas lu : enregistrez-le dans un fichier à part.`,
  }))
  return { ...reading, errors: [...reading.errors, ...unread] }
}

/** Reads a CSV, XLSX or OFX statement, told apart by content. A file that is none of these gets a `Refusal`. */
export async function readStatementFile(bytes: Uint8Array, choices: Choices = {}): Promise<Reading> {
  if (bytes.length > MAX_BYTES) throw tooLarge()
  const reading = await readAny(bytes, choices)
  if (reading.lines.length + reading.errors.length <= STATEMENT_LIMITS.lines) return reading
  throw tooLong()
}
