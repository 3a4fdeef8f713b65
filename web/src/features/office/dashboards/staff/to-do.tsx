import { Check, ChevronRight } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import type { StaffDashboard } from '#shared/office/dashboards/staff'
import { formatDate, plural } from '#shared/platform/format'
import { ADMIN_PATHS, PATHS } from '#shared/platform/paths'
import { useAction, useWrite } from '../../../../lib/queries'
import { Button } from '../../../../ui/button'
import { MemberLink } from '../../../../ui/people/member-link'
import { ErrorBanner, toast } from '../../../../ui/states'
import { Panel } from './panel'

const CHORES = [
  { key: 'unopenedSessions', one: 'séance', many: 'séances', verb: 'confier à un porteur de clé', to: PATHS.openings },
  {
    key: 'waitingPreinscriptions',
    one: 'pré-inscription',
    many: 'pré-inscriptions',
    verb: 'valider',
    to: `${ADMIN_PATHS.preinscriptions}?progress=waiting`,
  },
  {
    key: 'pendingAccounts',
    one: 'compte',
    many: 'comptes',
    verb: 'valider',
    to: `${ADMIN_PATHS.users}?status=pending`,
  },
  {
    key: 'pendingOrders',
    one: 'commande',
    many: 'commandes',
    verb: 'encaisser',
    to: `${ADMIN_PATHS.orders}?status=pending`,
  },
  {
    key: 'pendingClaims',
    one: 'note de frais',
    many: 'notes de frais',
    verb: 'examiner',
    to: `${ADMIN_PATHS.claims}?status=pending`,
  },
  {
    key: 'flaggedPreinscriptions',
    one: 'doublon de pré-inscription',
    many: 'doublons de pré-inscription',
    verb: 'vérifier',
    to: `${ADMIN_PATHS.preinscriptions}?show=flagged`,
  },
  { key: 'dueCheques', one: 'chèque', many: 'chèques', verb: 'remettre en banque', to: ADMIN_PATHS.cheques },
  {
    key: 'erasureRequests',
    one: "demande d'effacement",
    many: "demandes d'effacement",
    verb: 'traiter',
    to: ADMIN_PATHS.privacy,
  },
] as const

function Newcomer({ accountId, memberId, name, email, createdAt }: StaffDashboard['newcomers'][number]): ReactNode {
  const approve = useWrite('POST /api/accounts/{id}/approve')
  const { run, pending, error } = useAction(async () => {
    await approve({ params: { id: accountId } })
    toast("Compte accepté : tout l'espace membre lui est ouvert")
  })
  return (
    <li className="overview-newcomer">
      <span className="overview-text">
        <span className="muted small">Nouveau venu · {formatDate(createdAt)}</span>
        <strong>
          <MemberLink id={memberId}>{name}</MemberLink>
        </strong>
        <span className="small">{email}</span>
      </span>
      <Button icon={Check} pending={pending} aria-label={`Accepter ${name}`} onClick={() => void run()}>
        Accepter
      </Button>
      <ErrorBanner error={error} failure="Une erreur est survenue lors de la mise à jour du compte" />
    </li>
  )
}

const NEWCOMERS_SHOWN = 5

export function ToDo({ counts, newcomers }: Pick<StaffDashboard, 'counts' | 'newcomers'>): ReactNode {
  const waiting = CHORES.filter(({ key }) => counts[key] > 0)
  return (
    <Panel title="À faire">
      {waiting.length + newcomers.length === 0 ? (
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
          {newcomers.slice(0, NEWCOMERS_SHOWN).map((newcomer) => (
            <Newcomer key={newcomer.accountId} {...newcomer} />
          ))}
          {newcomers.length > NEWCOMERS_SHOWN && (
            <li>
              <Link to={`${ADMIN_PATHS.users}?status=newcomer`}>
                <strong className="overview-text">Voir tous les nouveaux venus</strong>
                <ChevronRight aria-hidden />
              </Link>
            </li>
          )}
        </ul>
      )}
    </Panel>
  )
}
