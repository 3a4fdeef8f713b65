import { ChevronRight, Circle, CircleCheck } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { Link } from 'react-router-dom'
import type { Overview } from '#shared/overview'
import { useAction } from '../../lib/action'
import { useWrite } from '../../lib/queries'
import { ErrorBanner } from '../../ui/banner'
import { toast } from '../../ui/toast'
import { Panel } from './panel'

const section = (name: string): string => `/admin/settings?section=${name}`

const STEPS = [
  {
    key: 'identity',
    title: 'Nommer le club',
    why: 'Sur le site, les emails et les factures.',
    to: section('identity'),
  },
  { key: 'logo', title: 'Ajouter le logo', why: 'En tête du site et des documents.', to: section('identity') },
  {
    key: 'contacts',
    title: 'Donner les coordonnées',
    why: 'Pour que les visiteurs vous trouvent.',
    to: section('contacts'),
  },
  {
    key: 'plans',
    title: 'Créer les forfaits',
    why: 'Les tarifs du site et des pré-inscriptions.',
    to: '/admin/membership-plans',
  },
  {
    key: 'sessions',
    title: 'Générer les séances',
    why: 'Toute la saison, depuis la semaine type.',
    to: '/admin/events',
  },
  {
    key: 'treasurer',
    title: "Indiquer l'email du trésorier",
    why: 'Il y reçoit les exports comptables.',
    to: section('treasury'),
  },
] as const

function ApprovalChoice({ requireApproval, version }: Overview['settings']): ReactNode {
  const save = useWrite('PUT /api/settings')
  const [wanted, setWanted] = useState(requireApproval)
  const { run, pending, error } = useAction(async (checked: boolean) => {
    setWanted(checked)
    await save({ body: { requireApproval: checked, version } })
    toast('Réglage enregistré')
  })
  return (
    <>
      <label className="choice">
        <input
          type="checkbox"
          checked={pending ? wanted : requireApproval}
          onChange={({ target }) => pending || void run(target.checked)}
        />
        <span className="overview-text">
          <strong>Valider chaque nouveau compte</strong>
          <span className="muted small">Sinon, toute personne qui s'inscrit voit aussitôt l'espace membre.</span>
        </span>
      </label>
      <ErrorBanner error={error} failure="Une erreur est survenue lors de l'enregistrement du réglage" />
    </>
  )
}

/** Shown until every step is done. */
export function Checklist({ setup, settings }: Pick<Overview, 'setup' | 'settings'>): ReactNode {
  const done = STEPS.filter(({ key }) => setup[key]).length
  if (done === STEPS.length) return null
  return (
    <Panel title="Mise en route du club">
      <p className="muted">
        Étapes faites : {done} sur {STEPS.length}
      </p>
      <ul className="overview-rows">
        {STEPS.map(({ key, title, why, to }) => (
          <li key={key}>
            <Link to={to}>
              {setup[key] ? (
                <CircleCheck className="overview-done" role="img" aria-label="Fait" />
              ) : (
                <Circle aria-hidden />
              )}
              <span className="overview-text">
                {setup[key] ? (
                  <span className="muted">{title}</span>
                ) : (
                  <>
                    <strong>{title}</strong>
                    <span className="muted small">{why}</span>
                  </>
                )}
              </span>
              <ChevronRight aria-hidden />
            </Link>
          </li>
        ))}
      </ul>
      <ApprovalChoice {...settings} />
    </Panel>
  )
}
