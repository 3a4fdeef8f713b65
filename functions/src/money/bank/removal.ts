import type { Acting } from '#people/public'
import { conflict } from '#platform/errors'
import { byId, chunks } from '#platform/lists'
import { optimistically, transact, type Write } from '#platform/writes'
import { plural } from '#shared/platform/format'
import { seenAs, sightingsOf, type BankLine, type Import, type Sighting } from './model'
import * as store from './store'
import { isSameNumber } from './wrong-account'

/** Each line may pass to a file of its own, whose count is in the same transaction. */
const LINES_PER_WRITE = 45

/** A file that did not mark the lines that it found is taken to hold all those of its days that came before it. */
function presumedHolders(line: BankLine, owner: Import, files: Import[]): Sighting[] {
  const marked = sightingsOf(line).map(({ importId }) => importId)
  return files
    .filter(({ id, marksKnown, known }) => !marksKnown && known > 0 && !marked.includes(id))
    .filter(({ from, to, importedAt }) => from <= line.date && line.date <= to && importedAt > owner.importedAt)
    .filter(({ accountNumber: other }) => !other || !owner.accountNumber || isSameNumber(other, owner.accountNumber))
    .map(({ id }) => ({ importId: id, layout: line.layout, label: line.label }))
}

function assertUnmatched(lines: BankLine[]): void {
  const matched = lines.filter(({ links }) => links.length > 0).length
  if (matched === 0) return
  const told = plural(matched, 'ligne rapprochée', 'lignes rapprochées')
  throw conflict('line_matched', `Ce relevé a ${told} : annulez ces rapprochements avant de le retirer.`)
}

/** Another file may state the balance of the same day. */
async function balanceWrites({ id, accountId, balance }: Import, others: Import[]): Promise<Write[]> {
  const stored = balance && (await store.getBalance(accountId, balance.date))
  if (stored?.importId !== id) return []
  const [heir] = others
    .filter((file) => file.balance?.date === stored.date)
    .toSorted((a, b) => b.importedAt.localeCompare(a.importedAt))
  return [
    heir?.balance ? store.putBalance({ ...heir.balance, accountId, importId: heir.id }) : store.removeBalance(stored),
  ]
}

/**
 * A line goes with the last file that holds it. The import's own item goes last, so that a removal cut short can be
 * asked for again.
 */
export function removeStatement(id: string, { commit }: Acting): Promise<void> {
  return optimistically(async () => {
    const record = await store.getImport(id)
    const { accountId } = record
    const days = { startDate: record.from, endDate: record.to }
    let version = await store.readLinesVersion(accountId)
    const [lines, around] = await Promise.all([
      store.listLines(accountId, days),
      store.listImportsAround(accountId, days),
    ])
    const others = around.filter((file) => file.id !== id)
    const held = lines
      .filter((line) => sightingsOf(line).some(({ importId }) => importId === id))
      .map((line) => {
        const presumed = line.importId === id ? presumedHolders(line, record, others) : []
        return { line, left: [...sightingsOf(line).filter(({ importId }) => importId !== id), ...presumed] }
      })
    assertUnmatched(held.flatMap(({ line, left }) => (left.length === 0 ? line : [])))

    const files = byId(others)
    for (const batch of chunks(held, LINES_PER_WRITE)) {
      const heirs = new Map<string, Import>()
      const writes = batch.map(({ line, left: [first, ...rest] }) => {
        if (!first) return store.removeLine(line)
        const heir = line.importId === id && files.get(first.importId)
        if (heir) {
          const counted = { ...heir, added: heir.added + 1, known: Math.max(0, heir.known - 1) }
          for (const map of [files, heirs]) map.set(heir.id, counted)
        }
        return store.changeLine(line, seenAs(first, rest))
      })
      await transact([store.guardLines(accountId, version++), ...writes, ...[...heirs.values()].map(store.putImport)])
    }
    const stated = await balanceWrites(record, others)
    await commit([store.guardLines(accountId, version), store.removeImport(record), ...stated], undefined)
  })
}
