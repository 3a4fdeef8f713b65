import { BadgeCheck, CalendarDays, IdCard, ReceiptEuro, ShieldCheck, ShoppingBag, UsersRound } from 'lucide-react'
import { useId, type ReactNode } from 'react'
import { Link } from 'react-router-dom'
import type { Dashboard } from '#shared/dashboard'
import { EventCard } from '../../features/events/event-card'
import { EventRows } from '../../features/events/event-rows'
import { LicenceStatus } from '../../features/licences/licence-status'
import { NextMatches } from '../../features/lineups/next-matches'
import { useIsStaff, useMe } from '../../lib/me'
import { useRead } from '../../lib/queries'
import { LinkButton } from '../../ui/button'
import { Page } from '../../ui/page'
import { Empty, Loaded, Skeleton } from '../../ui/states'
import { Notices } from './dashboard-notices'
import './dashboard.css'

const ACTIONS = [
  { to: '/shop', label: 'Commander', icon: ShoppingBag },
  { to: '/expenses', label: 'Notes de frais', icon: ReceiptEuro },
  { to: '/license', label: 'Ma licence', icon: IdCard },
  { to: '/calendar', label: 'Calendrier', icon: CalendarDays },
  { to: '/membership', label: 'Mon adhésion', icon: BadgeCheck },
  { to: '/family', label: 'Ma famille', icon: UsersRound },
]
const ADMINISTRATION = { to: '/admin', label: 'Administration du club', icon: ShieldCheck }

export function DashboardPage(): ReactNode {
  const isStaff = useIsStaff()
  return (
    <Page
      title="Tableau de bord"
      lead={`Bonjour ${useMe()?.members[0]?.firstName ?? ''} !`}
      actions={
        isStaff && (
          <LinkButton kind="primary" icon={ShieldCheck} to="/admin">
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

function Sections({ sessions, special, later, bookings, ...rest }: Dashboard): ReactNode {
  const isKnown = !useMe()?.isNewcomer
  const actions = [
    ...ACTIONS.filter(({ to }) => isKnown || to !== '/license'),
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
            <LinkButton to="/calendar">Voir tous les événements</LinkButton>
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
