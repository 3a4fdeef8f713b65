import type { ClosingWarning } from '#shared/money/accounting/accounting'
import { formatDate, parisDate } from '#shared/platform/format'
import { formatEuros } from '#shared/platform/money'
import { ADMIN_PATHS } from '#shared/platform/paths'
import { addDays } from '#shared/platform/time'
import type { Ledger } from './model'
import type { EntrySource } from './sources'
import type { Statement } from './statement'
import { summarise } from './views'

const PERIODS = `${ADMIN_PATHS.accounting}/periods`

function inTheBooks(ledger: Ledger, statement: Statement, now: Date): ClosingWarning[] {
  const { period } = statement
  const unfinished = parisDate(now) <= period.endDate && {
    code: 'not_over',
    message: `La période court jusqu'au ${formatDate(period.endDate)}\u00a0: plus aucune écriture, facture, commande ou note de frais ne pourra y être comptée.`,
    path: `${PERIODS}?edit=${period.id}`,
    action: 'Modifier ses dates',
  }
  const earlier = ledger.periods
    .filter(({ isClosed, endDate }) => !isClosed && endDate < period.startDate)
    .map(({ id, name }) => ({
      code: 'earlier_open',
      message: `La période « ${name} » est encore ouverte : les périodes se clôturent dans l'ordre.`,
      path: `${PERIODS}?close=${id}`,
      action: "La clôturer d'abord",
    }))
  const previous = ledger.periods.findLast(({ endDate }) => endDate < period.startDate)
  const gap = previous &&
    addDays(previous.endDate, 1) < period.startDate && {
      code: 'gap_before',
      message: `Aucune période ne couvre les jours du ${formatDate(addDays(previous.endDate, 1))} au ${formatDate(addDays(period.startDate, -1))}\u00a0: après la clôture, rien ne pourra plus y être compté.`,
      path: PERIODS,
      action: 'Voir les périodes',
    }
  const overdrawn = summarise(statement)
    .balances.filter(({ closingCents }) => closingCents < 0)
    .map(({ name, closingCents }) => ({
      code: 'negative_balance',
      message: `Le solde de « ${name} » est négatif (${formatEuros(closingCents)}) : manque-t-il son solde de départ ?`,
      path: `${ADMIN_PATHS.accounting}/accounts?period=${period.id}`,
      action: 'Voir les comptes',
    }))
  return [...(unfinished ? [unfinished] : []), ...earlier, ...(gap ? [gap] : []), ...overdrawn]
}

/** What the treasurer should see to before closing a period, each with the screen that mends it. */
export async function warningsFor(
  sources: EntrySource[],
  ledger: Ledger,
  statement: Statement,
  now: Date,
): Promise<ClosingWarning[]> {
  const awaiting = await Promise.all(sources.map(({ looseEnds }) => looseEnds?.(statement.period, ledger) ?? []))
  return [...awaiting.flat(), ...inTheBooks(ledger, statement, now)]
}
