import { ChevronRight } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { plural } from '#shared/format'
import type { Overview } from '#shared/overview'
import { Panel } from './panel'

const CHORES = [
  { key: 'unopenedSessions', one: 'séance', many: 'séances', verb: 'confier à un porteur de clé', to: '/openings' },
  {
    key: 'waitingPreinscriptions',
    one: 'pré-inscription',
    many: 'pré-inscriptions',
    verb: 'valider',
    to: '/admin/preinscriptions?progress=waiting',
  },
  { key: 'pendingAccounts', one: 'compte', many: 'comptes', verb: 'valider', to: '/admin/users?status=pending' },
  { key: 'pendingOrders', one: 'commande', many: 'commandes', verb: 'encaisser', to: '/admin/orders?status=pending' },
  {
    key: 'pendingClaims',
    one: 'note de frais',
    many: 'notes de frais',
    verb: 'examiner',
    to: '/admin/expenses?status=pending',
  },
  {
    key: 'flaggedPreinscriptions',
    one: 'doublon de pré-inscription',
    many: 'doublons de pré-inscription',
    verb: 'vérifier',
    to: '/admin/preinscriptions?show=flagged',
  },
  { key: 'dueCheques', one: 'chèque', many: 'chèques', verb: 'remettre en banque', to: '/admin/cheques' },
  {
    key: 'erasureRequests',
    one: "demande d'effacement",
    many: "demandes d'effacement",
    verb: 'traiter',
    to: '/admin/privacy',
  },
] as const

export function ToDo({ counts }: { counts: Overview['counts'] }): ReactNode {
  const waiting = CHORES.filter(({ key }) => counts[key] > 0)
  return (
    <Panel title="À faire">
      {waiting.length === 0 ? (
        <p className="muted">Rien ne vous attend : tout est à jour.</p>
      ) : (
        <ul className="overview-rows">
          {waiting.map(({ key, one, many, verb, to }) => (
            <li key={key}>
              <Link to={to}>
                <strong className="overview-text">
                  {plural(counts[key], one, many)} à {verb}
                </strong>
                <ChevronRight aria-hidden />
              </Link>
            </li>
          ))}
        </ul>
      )}
    </Panel>
  )
}
