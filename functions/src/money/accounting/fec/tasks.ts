// Writes a FEC's entries, or removes them, a transaction at a time. The period keeps the count, so a step can be repeated.
import { discardFile, isMissing, readFile } from '#platform/files'
import { chunks } from '#platform/lists'
import { enqueue, type FeatureTasks } from '#platform/outbox'
import { optimistically, Outdated, transact, type Write } from '#platform/writes'
import type { FecImport } from '#shared/money/accounting/accounting'
import { isImporting } from '#shared/money/accounting/periods'
import type { EntryRecord, PeriodRecord } from '../model'
import { getEntries, insertEntry, readLedger, removeEntry, trackImport } from '../store'

declare module '#platform/outbox' {
  interface Tasks {
    'move-fec': { id: string }
  }
}

const PER_TRANSACTION = 90
const PER_TASK = 10 * PER_TRANSACTION

export const planKey = (id: string): `imports/${string}` => `imports/${id}`

export const isMatched = ({ bankLines = {} }: EntryRecord): boolean => Object.keys(bankLines).length > 0

async function writesLeft(period: PeriodRecord, { id, done, isUndoing }: FecImport): Promise<Write[]> {
  if (isUndoing) return (await getEntries(period)).filter((each) => each.imported && !isMatched(each)).map(removeEntry)
  // Another run of this task may have just finished, and deleted it.
  const plan = await readFile(planKey(id)).catch((error: unknown) => {
    throw isMissing(error) ? new Outdated() : error
  })
  return (JSON.parse(String(plan)) as EntryRecord[]).slice(done).map(insertEntry)
}

async function move(id: string): Promise<void> {
  const period = (await readLedger()).periods.find(({ fecImport }) => fecImport?.id === id)
  if (!period?.fecImport || !isImporting(period)) return
  let state = period.fecImport
  const left = await writesLeft(period, state)
  for (const writes of chunks(left.slice(0, PER_TASK), PER_TRANSACTION)) {
    const next = { ...state, done: state.done + (state.isUndoing ? -writes.length : writes.length) }
    await transact([trackImport({ ...period, fecImport: state }, next), ...writes])
    state = next
  }
  if (left.length > PER_TASK) return transact([enqueue({ kind: 'move-fec', id })])
  await discardFile(planKey(id))
  if (!state.isUndoing) return
  // An entry that was matched with a bank line meanwhile stays, and the undoing can be asked for again.
  const rest = state.done > 0 ? { ...state, total: state.done, isUndoing: false } : undefined
  await transact([trackImport({ ...period, fecImport: state }, rest)])
}

export const moveFec = (id: string): Promise<void> => optimistically(() => move(id))

export const tasks: FeatureTasks = { runners: { 'move-fec': ({ id }) => moveFec(id) } }
