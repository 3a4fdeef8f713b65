import { newId } from '#platform/ids'
import type { EntryKind } from '#shared/money/accounting/accounting-rules'
import { cut } from '#shared/platform/format'
import type { Chart, EntryRecord, Facts, Line } from '../model'
import { debitsOf, net } from '../statement'
import type { Mapped } from './mapping'
import type { FecEntry, FecLine } from './read'
import type { FecYear } from './year'

/** Past this, an entry keeps one line per account, so that a transaction of such entries stays within its size. */
const MAX_LINES = 150

type Nature = Pick<Facts, 'kind' | 'amountCents' | 'categoryId' | 'accountId' | 'toAccountId'>

type Origin = Pick<EntryRecord, 'id' | 'periodId' | 'date' | 'imported' | 'createdAt' | 'version'>

/** An entry of two lines reads like one of Volant's own, where there is such a one. */
function natureOf({ categories, accounts }: Chart, lines: Line[]): Nature {
  const roleOf = ({ account }: Line): string =>
    accounts.some(({ id }) => id === account) ? 'money' : (categories.find(({ id }) => id === account)?.type ?? account)
  const [one, other] = lines as [Line, Line]
  const sides =
    lines.length === 2 && one.account !== other.account ? [one, other].toSorted((a, b) => b.cents - a.cents) : []
  for (const [debit, credit] of [sides, sides.toReversed()]) {
    if (!debit || !credit) break
    const as = (kind: EntryKind, ids: Partial<Nature>): Nature => ({ kind, amountCents: debit.cents, ...ids })
    const natures: Record<string, Nature> = {
      'money income': as('income', { accountId: debit.account, categoryId: credit.account }),
      'expense money': as('expense', { categoryId: debit.account, accountId: credit.account }),
      'pastReceivables income': as('receivable', { categoryId: credit.account }),
      'expense pastDebts': as('debt', { categoryId: debit.account }),
      'money pastReceivables': as('collection', { accountId: debit.account }),
      'pastDebts money': as('repayment', { accountId: credit.account }),
      'money money': as('transfer', { toAccountId: debit.account, accountId: credit.account }),
    }
    const nature = natures[`${roleOf(debit)} ${roleOf(credit)}`]
    if (nature) return nature
  }
  return { kind: 'compound', amountCents: debitsOf(lines) }
}

/** The opening balances come first, as one entry. */
export function toRecords(year: FecYear, { chart, targets }: Mapped, periodId: string, now: Date): EntryRecord[] {
  const toLine = ({ number, cents }: FecLine): Line => ({ account: targets.get(number) as string, cents })
  const common = ({ date, journal, journalName, reference, entryNumber }: FecLine): Origin => ({
    id: newId('ent'),
    periodId,
    date,
    imported: {
      journal: journal || 'OD',
      journalName: journalName || journal || 'OD',
      reference: reference || entryNumber,
    },
    createdAt: now.toISOString(),
    version: 1,
  })

  function toRecord(entry: FecEntry): EntryRecord {
    const description = entry.find(({ label }) => label)?.label ?? `Écriture n° ${entry[0].entryNumber}`
    const labelled = (line: FecLine): Line =>
      line.label && line.label !== description ? { ...toLine(line), label: cut(line.label, 60) } : toLine(line)
    const lines = entry.length > MAX_LINES ? net(entry.map(toLine)) : entry.map(labelled)
    const [name, ...otherNames] = new Set(entry.flatMap(({ partyName }) => partyName || []))
    const party = name && otherNames.length === 0 ? { id: `fec:${name}`, name } : undefined
    return { ...common(entry[0]), ...natureOf(chart, lines), description, party, lines }
  }

  const [first] = year.opening
  const lines = net(year.opening.map(toLine))
  const opening = first && { ...common(first), description: 'Soldes de départ', amountCents: debitsOf(lines), lines }
  return [...(opening ? [{ ...opening, kind: 'opening' as const }] : []), ...year.entries.map(toRecord)]
}
