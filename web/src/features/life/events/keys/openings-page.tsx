import { CalendarDays, KeyRound } from 'lucide-react'
import type { ReactNode } from 'react'
import { OPENING_DAYS, type Openings } from '#shared/life/events/keyholders'
import { ADMIN_PATHS } from '#shared/platform/paths'
import { useHolds } from '../../../../lib/me'
import { useRead } from '../../../../lib/queries'
import { LinkButton } from '../../../../ui/button'
import { byDay, DayPager, useDayRange } from '../../../../ui/day-pager'
import { Page } from '../../../../ui/page'
import { Empty, Loaded } from '../../../../ui/states'
import { OpeningDay } from './opening-day'
import './openings.css'

export function OpeningsPage(): ReactNode {
  const range = useDayRange(OPENING_DAYS)
  const query = useRead('GET /api/openings', { query: { from: range.from } })
  const isAdmin = useHolds('admin')

  function days({ items, keyholders }: Openings): ReactNode {
    if (items.length === 0) return <Empty icon={CalendarDays} title="Aucune séance ces jours-là" />
    return byDay(items).map(([day, openings]) => (
      <OpeningDay key={day} day={day} openings={openings} keyholders={keyholders} />
    ))
  }

  return (
    <Page
      title="Ouverture du gymnase"
      lead="Qui a la clé, séance par séance."
      actions={
        isAdmin && (
          <LinkButton icon={KeyRound} to={ADMIN_PATHS.keyholders}>
            Gérer les porteurs de clé
          </LinkButton>
        )
      }
    >
      <div className="openings page-column stack">
        {query.data?.hasKeyholders !== false && <DayPager range={range} futureOnly />}
        <Loaded query={query} failure="Une erreur est survenue lors du chargement des ouvertures.">
          {(openings) =>
            openings.hasKeyholders ? (
              days(openings)
            ) : (
              <Empty icon={KeyRound} title="Le club n'a pas désigné de porteur de clé" />
            )
          }
        </Loaded>
      </div>
    </Page>
  )
}
