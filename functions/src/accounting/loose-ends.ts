import type { ClosingWarning } from '#shared/accounting'
import { formatDate, parisDate, plural } from '#shared/format'
import { formatEuros, sum } from '#shared/money'
import { describePending, PENDING_CLAIMS } from '../claims/notices'
import { openClaims } from '../claims/store'
import { listUnmatchedLines } from '../statements/store'
import { unconfirmedTransfers } from '../transfers/store'
import { readUnbanked, waitingCheques } from './cheques'
import type { Ledger, PeriodRecord } from './model'
import type { Statement } from './statement'
import { summarise } from './views'

const PERIODS = '/admin/accounting/periods'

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
      message: `La période « ${name} » est encore ouverte : ce que vous y saisirez ne sera plus reporté, ni dans celle-ci, ni dans les suivantes.`,
      path: `${PERIODS}?close=${id}`,
      action: "La clôturer d'abord",
    }))
  const overdrawn = summarise(statement)
    .balances.filter(({ closingCents }) => closingCents < 0)
    .map(({ name, closingCents }) => ({
      code: 'negative_balance',
      message: `Le solde de « ${name} » est négatif (${formatEuros(closingCents)}) : manque-t-il son solde de départ ?`,
      path: `/admin/accounting/accounts?period=${period.id}`,
      action: 'Voir les comptes',
    }))
  return [...(unfinished ? [unfinished] : []), ...earlier, ...overdrawn]
}

const worth = (items: { amountCents: number }[]): string =>
  formatEuros(sum(items.map(({ amountCents }) => amountCents)))

/** What came after the period's last day belongs to the next one. */
async function awaiting({ accounts }: Ledger, period: PeriodRecord): Promise<ClosingWarning[]> {
  const [pending, waiting, unconfirmed, lines] = await Promise.all([
    openClaims('pending'),
    readUnbanked().then(waitingCheques),
    unconfirmedTransfers(),
    listUnmatchedLines(period),
  ])
  const claims = pending.filter(({ submittedAt }) => parisDate(submittedAt) <= period.endDate)
  const cheques = waiting.filter(({ date }) => date <= period.endDate)
  const files = unconfirmed.filter(({ executionDate }) => executionDate <= period.endDate)
  return [
    claims.length > 0 && {
      code: 'pending_claims',
      message: describePending(claims),
      path: PENDING_CLAIMS.path,
      action: PENDING_CLAIMS.label,
    },
    cheques.length > 0 && {
      code: 'unbanked_cheques',
      message: `${plural(cheques.length, 'chèque reste', 'chèques restent')} à remettre en banque, pour ${worth(cheques)}.`,
      path: '/admin/cheques',
      action: 'Voir les chèques',
    },
    files.length > 0 && {
      code: 'unconfirmed_transfers',
      message: `${plural(files.length, 'fichier de virements reste', 'fichiers de virements restent')} à confirmer.`,
      path: '/admin/transfers',
      action: 'Voir les virements',
    },
    ...accounts.map(({ id, name }) => {
      const { length } = lines.filter(({ accountId }) => accountId === id)
      return (
        length > 0 && {
          code: 'unmatched_lines',
          message: `Sur « ${name} », ${plural(length, 'ligne de relevé reste', 'lignes de relevé restent')} à rapprocher.`,
          path: `/admin/bank?period=${period.id}&account=${id}`,
          action: 'Voir les relevés',
        }
      )
    }),
  ].filter((warning) => warning !== false)
}

/** What the treasurer should see to before closing a period, each with the screen that mends it. */
export async function warningsFor(ledger: Ledger, statement: Statement, now: Date): Promise<ClosingWarning[]> {
  return [...(await awaiting(ledger, statement.period)), ...inTheBooks(ledger, statement, now)]
}
