import { plural } from '#shared/platform/format'
import { formatEuros, sum } from '#shared/platform/money'
import { ADMIN_PATHS } from '#shared/platform/paths'
import { readUnbanked, waitingCheques } from '../accounting/cheques'
import type { EntrySource } from '../accounting/sources'
import { listUnmatchedLines } from './store'

const looseEnds: EntrySource['looseEnds'] = async (period, { accounts }) => {
  const [waiting, lines] = await Promise.all([readUnbanked().then(waitingCheques), listUnmatchedLines(period)])
  const cheques = waiting.filter(({ date }) => date <= period.endDate)
  const worth = formatEuros(sum(cheques.map(({ amountCents }) => amountCents)))
  return [
    cheques.length > 0 && {
      code: 'unbanked_cheques',
      message: `${plural(cheques.length, 'chèque reste', 'chèques restent')} à remettre en banque, pour ${worth}.`,
      path: ADMIN_PATHS.cheques,
      action: 'Voir les chèques',
    },
    ...accounts.map(({ id, name }) => {
      const { length } = lines.filter(({ accountId }) => accountId === id)
      return (
        length > 0 && {
          code: 'unmatched_lines',
          message: `Sur « ${name} », ${plural(length, 'ligne de relevé reste', 'lignes de relevé restent')} à rapprocher.`,
          path: `${ADMIN_PATHS.bank}?period=${period.id}&account=${id}`,
          action: 'Voir les relevés',
        }
      )
    }),
  ].filter((warning) => warning !== false)
}

export const source: EntrySource = { looseEnds }
