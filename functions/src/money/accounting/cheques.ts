/**
 * A cheque is the entry that brought it in. One item names those that wait for the bank, so that a slip takes 2 or 200
 * of them in one write, and any change to one of them outdates a slip being made.
 */
import { conflict, type Refusal } from '#platform/errors'
import { get } from '#platform/table'
import { putNext, type Write } from '#platform/writes'
import { BOOK_LIMITS } from '#shared/money/accounting/accounting-rules'
import type { Chart, EntryRecord } from './model'
import { getEntriesAt, UNBANKED_KEY } from './store'

export interface Unbanked {
  /** The period of each entry, by the entry's id. */
  entries: Record<string, string>
  version: number
}

export async function readUnbanked(): Promise<Unbanked> {
  const { entries = {}, version = 0 } = (await get<Unbanked>(UNBANKED_KEY)) ?? {}
  return { entries, version }
}

export const isWaiting = ({ entries }: Unbanked, entryId: string): boolean => Object.hasOwn(entries, entryId)

export async function waitingCheques({ entries }: Unbanked): Promise<EntryRecord[]> {
  const cheques = await getEntriesAt(Object.entries(entries).map(([id, periodId]) => ({ id, periodId })))
  return cheques.toSorted((a, b) => a.id.localeCompare(b.id))
}

type Place = Pick<EntryRecord, 'id' | 'periodId'>

/** Fails if any cheque has come, gone or changed since `before` was read. */
export function changeUnbanked(before: Unbanked, { add = [], drop = [] }: { add?: Place[]; drop?: string[] }): Write {
  const kept = Object.entries(before.entries).filter(([id]) => !drop.includes(id))
  const entries = Object.fromEntries([...kept, ...add.map(({ id, periodId }) => [id, periodId] as const)])
  if (Object.keys(entries).length > BOOK_LIMITS.unbankedCheques)
    throw conflict(
      'too_many_cheques',
      `${BOOK_LIMITS.unbankedCheques} chèques attendent déjà : faites d'abord une remise.`,
    )
  return putNext({ ...UNBANKED_KEY, entity: 'unbanked-cheques', entries }, before.version)
}

const chequesAccount = ({ accounts }: Chart, { lines }: EntryRecord, sign: 1 | -1): string | undefined =>
  lines.find(
    ({ account, cents }) => cents * sign > 0 && accounts.some(({ id, kind }) => id === account && kind === 'cheques'),
  )?.account

/** The account that an entry's cheque went into, if it brought one. A starting balance or a FEC brings a sum, not a cheque. */
export const heldIn = (chart: Chart, entry: EntryRecord | undefined): string | undefined =>
  entry && entry.kind !== 'opening' && !entry.imported && !entry.reversalOf
    ? chequesAccount(chart, entry, 1)
    : undefined

/** The cheque that a reversal hands back unbanked, if it does. */
export const handsBack = (chart: Chart, entry: EntryRecord | undefined): string | undefined =>
  entry?.reversalOf && chequesAccount(chart, entry, -1) ? entry.reversalOf : undefined

const chequeGone = (): Refusal =>
  conflict(
    'cheque_gone',
    'Ce chèque a déjà été remis en banque ou rendu : son montant, sa date et son compte ne changent plus.',
  )

interface EntryChange {
  before?: EntryRecord
  after?: EntryRecord
  /** The entry that `after` reverses. */
  reversed?: EntryRecord
}

/** Goes with every write to entries, to keep the cheques that wait in step with them. */
export async function followCheques(chart: Chart, changes: EntryChange[]): Promise<Write[]> {
  const concerned = changes.filter(({ before, after }) =>
    [before, after].some((entry) => heldIn(chart, entry) ?? handsBack(chart, entry)),
  )
  if (concerned.length === 0) return []
  const unbanked = await readUnbanked()
  const add: Place[] = []
  const drop: string[] = []
  const take = (id: string): void => {
    if (!isWaiting(unbanked, id)) throw chequeGone()
    drop.push(id)
  }

  for (const { before, after, reversed } of concerned) {
    if (reversed && heldIn(chart, reversed) && handsBack(chart, before) !== handsBack(chart, after)) {
      if (handsBack(chart, after)) take(reversed.id)
      else add.push(reversed)
    }
    if (before && heldIn(chart, before)) {
      const isSame =
        after?.amountCents === before.amountCents &&
        after.date === before.date &&
        heldIn(chart, after) === heldIn(chart, before)
      if (isSame && !isWaiting(unbanked, before.id)) continue
      take(before.id)
    }
    if (after && heldIn(chart, after)) add.push(after)
  }
  return [changeUnbanked(unbanked, { add, drop })]
}
