import {
  BadgeCheck,
  CalendarDays,
  IdCard,
  ReceiptEuro,
  ShieldCheck,
  ShoppingBag,
  Users,
  UsersRound,
} from 'lucide-react'
import { useId, type ReactNode } from 'react'
import { Link } from 'react-router-dom'
import type { MemberDashboard } from '#shared/office/dashboards/member'
import { ADMIN_PATHS, PATHS } from '#shared/platform/paths'
import { EventCard } from '../../features/life/events/event-card'
import { EventRows } from '../../features/life/events/event-rows'
import { NextMatches } from '../../features/life/teams/lineups/next-matches'
import { LicenceStatus } from '../../features/season/licences/licence-status'
import { useIsStaff, useMe } from '../../lib/me'
import { useRead } from '../../lib/queries'
import { LinkButton } from '../../ui/button'
import { Page } from '../../ui/page'
import { Empty, Loaded, Skeleton } from '../../ui/states'
import { Notices } from './dashboard-notices'
import './dashboard.css'

const ACTIONS = [
  { to: PATHS.shop, label: 'Commander', icon: ShoppingBag },
  { to: PATHS.claims, label: 'Notes de frais', icon: ReceiptEuro },
  { to: PATHS.licence, label: 'Ma licence', icon: IdCard },
  { to: PATHS.calendar, label: 'Calendrier', icon: CalendarDays },
  { to: PATHS.groups, label: 'Mes groupes', icon: Users },
  { to: PATHS.membership, label: 'Mon adhésion', icon: BadgeCheck },
  { to: PATHS.family, label: 'Ma famille', icon: UsersRound },
]
const ADMINISTRATION = { to: ADMIN_PATHS.home, label: 'Administration du club', icon: ShieldCheck }

export function DashboardPage(): ReactNode {
  const isStaff = useIsStaff()
  return (
    <Page
      title="Tableau de bord"
      lead={`Bonjour ${useMe()?.members[0]?.firstName ?? ''} !`}
      actions={
        isStaff && (
          <LinkButton kind="primary" icon={ShieldCheck} to={ADMIN_PATHS.home}>
            Administration
          </LinkButton>
        )
      }
    >
      <Loaded
        query={useRead('GET /api/dashboard')}
        failure="Une erreur est survenue lors du chargement des événements."
        skeleton={<Skeleton count={4} height="13rem" layout="grid" />}
      >
        {(dashboard) => (
          <>
            <Notices {...dashboard} />
            <Sections {...dashboard} />
          </>
        )}
      </Loaded>
    </Page>
  )
}

function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const id = useId()
  return (
    <section className="dashboard-section stack" aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {children}
    </section>
  )
}

function Sections({ sessions, special, later, bookings, ...rest }: MemberDashboard): ReactNode {
  const isKnown = !useMe()?.isNewcomer
  const actions = [
    ...ACTIONS.filter(({ to }) => isKnown || to !== PATHS.licence),
    ...(useIsStaff() ? [ADMINISTRATION] : []),
  ]
  return (
    <>
      {/* First, so that a booking is two taps away with no scrolling, and nothing above it moves once it is made. */}
      <Section title="Prochains entraînements">
        {sessions.length === 0 ? (
          <Empty icon={CalendarDays} title="Aucun événement à venir">
            Les prochaines séances apparaîtront ici.
          </Empty>
        ) : (
          <div className="dashboard-columns">
            {sessions.map((event) => (
              <EventCard key={event.id} event={event} />
            ))}
          </div>
        )}
      </Section>
      <div className="dashboard-columns loose">
        <div className="stack loose">
          {isKnown && <NextMatches />}
          <Section title="Mes prochaines inscriptions">
            {bookings.length === 0 && <p className="card muted">Vous n'avez aucune inscription à venir.</p>}
            <EventRows events={bookings} bySlot />
            {rest.hasMoreBookings && <p className="muted small">Les suivantes sont dans le calendrier.</p>}
          </Section>
          {isKnown && (
            <Section title="Prochain événement">
              {special ? (
                <EventCard event={special} />
              ) : (
                <p className="card muted">Aucun tournoi ni événement prévu.</p>
              )}
            </Section>
          )}
          {isKnown && (
            <Section title="Licence">
              <LicenceStatus members={rest.licences} />
            </Section>
          )}
        </div>
        <div className="stack loose">
          <Section title="Événements à venir">
            {later.length === 0 && <p className="card muted">Aucun autre événement n'est prévu.</p>}
            <EventRows events={later} bookable />
            <LinkButton to={PATHS.calendar}>Voir tous les événements</LinkButton>
          </Section>
          <Section title="Actions rapides">
            <ul className="quick-actions">
              {actions.map(({ to, label, icon: Icon }) => (
                <li key={to}>
                  <Link to={to} className="card">
                    <Icon aria-hidden />
                    {label}
                  </Link>
                </li>
              ))}
            </ul>
          </Section>
        </div>
      </div>
    </>
  )
}
