import type { Acting } from '#people/public'
import { conflict, invalid } from '#platform/errors'
import { chunks } from '#platform/lists'
import { unreadable } from '#platform/sheets/model'
import { readUpload } from '#platform/uploads'
import { optimistically, transact, type Write } from '#platform/writes'
import type { LineFault, StatementPreview, StatementSource } from '#shared/money/bank/statements'
import { plural } from '#shared/platform/format'
import type { Ledger } from '../accounting/model'
import { openLedger } from '../accounting/store'
import { bankAccount, periodShowing } from './accounts'
import type { BankLine, Import, Movement, Reading } from './model'
import { daysOf, newLines } from './overlap'
import { readStatementFile } from './read'
import * as store from './store'
import { doubtAbout } from './wrong-account'

const LINES_PER_WRITE = 90
const ERRORS_KEPT = 100

async function open(source: StatementSource, { caller, now }: Acting): Promise<[Ledger, Reading]> {
  const ledger = await openLedger(now)
  bankAccount(ledger, source.accountId)
  const bytes = await readUpload(caller, source.uploadId)
  const reading = await readStatementFile(bytes, source)
  const { header, columns } = reading.table ?? {}
  const remembered = header && !columns && (await store.getColumns(header))
  return [ledger, remembered ? await readStatementFile(bytes, { columns: remembered }) : reading]
}

const missingFrom = async (accountId: string, { lines, layout }: Reading): Promise<Movement[]> =>
  lines.length === 0 ? [] : newLines(lines, layout, await store.listLines(accountId, daysOf(lines)))

export async function previewStatement(source: StatementSource, acting: Acting): Promise<StatementPreview> {
  const [ledger, reading] = await open(source, acting)
  const missing = new Set(await missingFrom(source.accountId, reading))
  const lines = reading.lines.map((line) => ({ ...line, isKnown: !missing.has(line) }))
  return { ...reading, lines, warning: await doubtAbout(ledger, bankAccount(ledger, source.accountId), reading) }
}

/** An item holds 400 kB. */
function abridged(errors: LineFault[]): LineFault[] {
  const [next, ...rest] = errors.slice(ERRORS_KEPT)
  if (!next || rest.length === 0) return errors
  return [...errors.slice(0, ERRORS_KEPT), { ...next, message: `${next.message}, et ${rest.length} autres après elle` }]
}

/** Each write adds lines that the account lacked when its guard was read, so a second run takes up what is left. */
export async function importStatement(
  { filename, ...source }: StatementSource & { filename: string },
  acting: Acting,
): Promise<Import & { periodId: string }> {
  const [ledger, reading] = await open(source, acting)
  const { lines, errors, balance, layout, table, accountNumbers, accountNumber } = reading
  if (accountNumbers.length > 1 && source.accountNumber === undefined)
    throw invalid({
      accountNumber: `Ce fichier contient plusieurs comptes : choisissez ${accountNumbers.join(' ou ')}`,
    })
  if (lines.length === 0) throw unreadable(errors[0]?.message ?? 'Ce fichier ne contient aucune opération.')

  const { accountId } = source
  const { startDate: from, endDate: to } = daysOf(lines)
  const id = store.newImportId(to)
  const facts = { id, accountId, accountNumber, filename, importedAt: acting.now.toISOString(), from, to, balance }
  const recordOf = (added: number): Import => ({
    ...facts,
    added,
    known: lines.length - added,
    errors: abridged(errors),
  })
  const insert = (movement: Movement): Write =>
    store.insertLine({
      ...movement,
      id: store.newLineId(movement.date),
      accountId,
      importId: id,
      layout,
      status: movement.amountCents === 0 ? 'ignored' : 'unmatched',
      links: [],
      version: 1,
    })

  let added = 0
  return optimistically(async () => {
    let version = await store.readLinesVersion(accountId)
    const batches = chunks(await missingFrom(accountId, reading), LINES_PER_WRITE)
    const last = batches.pop() ?? []
    const writesOf = (batch: Movement[]): Write[] => [
      store.guardLines(accountId, version++),
      store.putImport(recordOf(added + batch.length)),
      ...batch.map(insert),
    ]
    for (const batch of batches) {
      await transact(writesOf(batch))
      added += batch.length
    }
    const stated = balance ? [store.putBalance({ ...balance, accountId, importId: id })] : []
    const chosen = table?.header && source.columns ? [store.putColumns(table.header, source.columns)] : []
    const reply = { ...recordOf(added + last.length), periodId: periodShowing(ledger, to).id }
    return acting.commit([...writesOf(last), ...stated, ...chosen], reply)
  })
}

function assertUnmatched(lines: BankLine[]): void {
  const matched = lines.filter(({ links }) => links.length > 0).length
  if (matched === 0) return
  const told = plural(matched, 'ligne rapprochée', 'lignes rapprochées')
  throw conflict('line_matched', `Ce relevé a ${told} : annulez ces rapprochements avant de le retirer.`)
}

/** The import's own item goes last, so that a removal cut short can be asked for again. */
export function removeStatement(id: string, { commit }: Acting): Promise<void> {
  return optimistically(async () => {
    const record = await store.getImport(id)
    const { accountId, from, to } = record
    let version = await store.readLinesVersion(accountId)
    const within = await store.listLines(accountId, { startDate: from, endDate: to })
    const lines = within.filter(({ importId }) => importId === id)
    assertUnmatched(lines)
    for (const batch of chunks(lines, LINES_PER_WRITE))
      await transact([store.guardLines(accountId, version++), ...batch.map(store.removeLine)])
    const balance = record.balance && (await store.getBalance(accountId, record.balance.date))
    const stated = balance?.importId === id ? [store.removeBalance(balance)] : []
    await commit([store.removeImport(record), ...stated], undefined)
  })
}
