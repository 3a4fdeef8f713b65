import { CalendarDays, Receipt, ShoppingBag, Users } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import type { StaffDashboard } from '#shared/office/dashboards/staff'
import { ADMIN_PATHS } from '#shared/platform/paths'
import { Panel } from './panel'

const COUNTS = [
  { key: 'activeMembers', label: 'Membres actifs', to: ADMIN_PATHS.users, Icon: Users, tone: 'green' },
  { key: 'upcomingEvents', label: 'Événements à venir', to: ADMIN_PATHS.events, Icon: CalendarDays, tone: 'blue' },
  { key: 'pendingOrders', label: 'Commandes en attente', to: ADMIN_PATHS.orders, Icon: ShoppingBag, tone: 'purple' },
  { key: 'pendingClaims', label: 'Notes de frais en attente', to: ADMIN_PATHS.claims, Icon: Receipt, tone: 'yellow' },
] as const

export function CountCards({ counts }: { counts?: StaffDashboard['counts'] }): ReactNode {
  return (
    <ul className="overview-counts">
      {COUNTS.map(({ key, label, to, Icon, tone }) => (
        <li key={key}>
          <Link to={to} className="card">
            <strong>{counts?.[key] ?? '...'}</strong>
            <span className="overview-icon" data-tone={tone}>
              <Icon aria-hidden />
            </span>
            <span className="muted">{label}</span>
          </Link>
        </li>
      ))}
    </ul>
  )
}

export function Statistics({ counts }: { counts: StaffDashboard['counts'] }): ReactNode {
  return (
    <Panel title="Statistiques">
      <dl className="overview-statistics">
        {COUNTS.map(({ key, label }) => (
          <div key={key}>
            <dt className="muted">{label}</dt>
            <dd>{counts[key]}</dd>
          </div>
        ))}
        <div>
          <dt className="muted">Personnes au fichier</dt>
          <dd>{counts.knownMembers}</dd>
        </div>
      </dl>
    </Panel>
  )
}
