import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import type { Books } from '#shared/money/accounting/accounting'
import { formatList } from '#shared/platform/format'
import { formatEuros } from '#shared/platform/money'
import { ADMIN_PATHS } from '#shared/platform/paths'
import { Banner } from '../../../ui/states'
import { FecNotice } from './fec-notice'

export function PeriodNotices({ books: { period, periods, missed } }: { books: Books }): ReactNode {
  const stranded = periods.findLast(({ behind }) => behind)
  const amounts = missed?.map(({ name, cents }) => `${name} ${cents > 0 ? '+' : ''}${formatEuros(cents)}`)
  return (
    <>
      {period.isClosed && <Banner kind="info">Cette période est clôturée : elle ne peut plus changer.</Banner>}
      <FecNotice period={period} />
      {stranded && (
        <Banner kind="warning">
          <p>
            « {stranded.name} » est restée ouverte avant « {stranded.behind} », qui est clôturée : elle ne peut plus
            changer. Clôturez-la à son tour, pour pouvoir clôturer les suivantes.
          </p>
          <Link to={`${ADMIN_PATHS.accounting}/periods?close=${stranded.id}`}>Clôturer « {stranded.name} »</Link>
        </Banner>
      )}
      {amounts && (
        <Banner kind="info">
          Le report de cette période reprend des écritures anciennes, saisies après la clôture de la précédente&nbsp;:{' '}
          {formatList(amounts)}. Si vous les aviez déjà saisies une seconde fois, annulez ce doublon.
        </Banner>
      )}
    </>
  )
}
