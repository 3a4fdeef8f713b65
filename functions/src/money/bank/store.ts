import { notFound } from '#platform/errors'
import { digest, newId } from '#platform/ids'
import { get, queryAll, queryPage, type Item, type Key, type Query } from '#platform/table'
import { atVersion, insert, put, putNext, remove, type Write } from '#platform/writes'
import type { Columns } from '#shared/money/bank/statements'
import { addDays } from '#shared/platform/time'
import type { EntryRecord } from '../accounting/model'
import { entryItem } from '../accounting/store'
import { leftOf, type BankLine, type Import, type Link, type StoredBalance } from './model'

/** Both ends included. */
export interface Days {
  startDate: string
  endDate: string
}

const key = (sk: string): Key => ({ pk: 'BANK', sk })
export const lineKey = (id: string): Key => key(`LINE#${id}`)
export const importKey = (id: string): Key => key(`IMPORT#${id}`)
const balanceKey = (accountId: string, date: string): Key => key(`BALANCE#${accountId}#${date}`)

// A line's id and an import's begin with a day, so the id alone finds the item and a range of days is a range of keys.
export const newLineId = (date: string): string => newId(`lin_${date}`)
export const newImportId = (lastDate: string): string => newId(`stm_${lastDate}`)
export const dateOfLine = (id: string): string => id.slice(4, 14)

const within = (prefix: string, { startDate, endDate }: Days): Query => ({
  pk: 'BANK',
  between: [`${prefix}${startDate}`, `${prefix}${endDate}~`],
})
const ofAccount = (accountId: string): Partial<Query> => ({ filter: 'accountId = :accountId', values: { accountId } })

/** Earliest first. */
export const listLines = (accountId: string, days: Days): Promise<BankLine[]> =>
  queryAll({ ...within('LINE#lin_', days), ...ofAccount(accountId) })

/** On all accounts. A line that was set aside does not count. */
export const listUnmatchedLines = (days: Days): Promise<BankLine[]> =>
  queryAll({ ...within('LINE#lin_', days), filter: '#status = :status', values: { status: 'unmatched' } })

export async function getLine(id: string): Promise<BankLine> {
  const line = await get<BankLine>(lineKey(id))
  if (!line) throw notFound('Ligne de relevé non trouvée')
  return line
}

const lineItem = (line: BankLine): Item => ({ ...line, ...lineKey(line.id), entity: 'bank-line' })

export const insertLine = (line: BankLine): Write => insert(lineItem(line))

export const changeLine = (line: BankLine, changes: Partial<BankLine>): Write =>
  put(lineItem({ ...line, ...changes, version: line.version + 1 }), atVersion(line.version))

export const relink = (line: BankLine, links: Link[]): Write =>
  changeLine(line, { links, status: links.length > 0 && leftOf({ ...line, links }) === 0 ? 'matched' : 'unmatched' })

export const removeLine = ({ id, version }: BankLine): Write => remove(lineKey(id), atVersion(version))

/** Notes on an entry which line of an account it is matched with, if any. Its period may be closed: no figure moves. */
export function markEntry(entry: EntryRecord, accountId: string, lineId: string | undefined): Write {
  const others = Object.entries(entry.bankLines ?? {}).filter(([account]) => account !== accountId)
  const bankLines = Object.fromEntries(lineId ? [...others, [accountId, lineId]] : others)
  return put(entryItem({ ...entry, bankLines, version: entry.version + 1 }), atVersion(entry.version))
}

const guardKey = (accountId: string): Key => key(`ACCOUNT#${accountId}`)

/** To read before an account's lines. */
export const readLinesVersion = async (accountId: string): Promise<number> =>
  (await get<{ version: number }>(guardKey(accountId)))?.version ?? 0

/** Goes with every write that changes which files hold which lines, and fails if another has since `version`. */
export function guardLines(accountId: string, version: number): Write {
  return putNext({ ...guardKey(accountId), entity: 'bank-lines-guard' }, version)
}

export const putImport = (record: Import): Write => put({ ...record, ...importKey(record.id), entity: 'bank-import' })

export const removeImport = ({ id }: Import): Write => remove(importKey(id))

export async function getImport(id: string): Promise<Import> {
  const record = await get<Import>(importKey(id))
  if (!record) throw notFound('Relevé non trouvé')
  return record
}

/** Those that end within the days, latest first. */
export const listImports = (accountId: string, days: Days): Promise<Import[]> =>
  queryAll({ ...within('IMPORT#stm_', days), ...ofAccount(accountId), descending: true })

/** How far from a file's days other files still say something about it. */
const MARGIN_DAYS = 400

/** Among them is every file that overlaps the days, however late it ends. */
export const listImportsAround = (accountId: string, { startDate }: Days): Promise<Import[]> =>
  listImports(accountId, { startDate: addDays(startDate, -MARGIN_DAYS), endDate: '9999-12-31' })

const columnsKey = (header: string): Key => key(`COLUMNS#${digest(header)}`)

/** What the treasurer last chose for the files that have this header. */
export const getColumns = async (header: string): Promise<Columns | undefined> =>
  (await get<{ columns: Columns }>(columnsKey(header)))?.columns

export const putColumns = (header: string, columns: Columns): Write =>
  put({ ...columnsKey(header), entity: 'bank-columns', columns })

export const putBalance = (balance: StoredBalance): Write =>
  put({ ...balance, ...balanceKey(balance.accountId, balance.date), entity: 'bank-balance' })

export const getBalance = (accountId: string, date: string): Promise<StoredBalance | undefined> =>
  get(balanceKey(accountId, date))

export const removeBalance = ({ accountId, date }: StoredBalance): Write => remove(balanceKey(accountId, date))

export async function latestBalance(accountId: string, days: Days): Promise<StoredBalance | undefined> {
  const query = { ...within(`BALANCE#${accountId}#`, days), descending: true }
  return (await queryPage<StoredBalance>(query, 1)).items[0]
}
