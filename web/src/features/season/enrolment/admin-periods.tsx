import { CalendarPlus, Pencil, Plus, Trash2 } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { useLocation } from 'react-router-dom'
import { formatDate, formatDateTime } from '#shared/platform/format'
import { PATHS } from '#shared/platform/paths'
import { seasonName } from '#shared/platform/season'
import { isOpen, type Period } from '#shared/season/enrolment/preinscriptions'
import { useAction, useWrite, type Loadable } from '../../../lib/queries'
import { useNow } from '../../../lib/store'
import { Button, IconButton } from '../../../ui/button'
import { DataList, type Column } from '../../../ui/data-list/data-list'
import { Confirm } from '../../../ui/dialog'
import { Badge, Empty, ErrorBanner, toast } from '../../../ui/states'
import { PeriodDialog } from './period-dialog'

export const LOAD_FAILURE = 'Une erreur est survenue lors de la récupération des données'

type Row = Period & { inUse: boolean }

const statusOf = ({ active }: Period): string => (active ? 'Active' : 'Inactive')

function Status({ period }: { period: Period }): ReactNode {
  const now = useNow()
  const timing = isOpen(period, now) ? 'en cours' : period.endsAt < now ? 'terminée' : 'à venir'
  return (
    <>
      <Badge tone={period.active ? 'green' : 'neutral'}>{statusOf(period)}</Badge>{' '}
      {period.active && <span className="muted small">{timing}</span>}
    </>
  )
}

const COLUMNS: Column<Row>[] = [
  {
    key: 'season',
    label: 'Saison',
    value: ({ season }) => season,
    render: ({ season }) => `Saison ${seasonName(season)}`,
  },
  { key: 'start', label: 'Début', type: 'datetime', value: ({ startsAt }) => startsAt },
  { key: 'end', label: 'Fin', type: 'datetime', value: ({ endsAt }) => endsAt },
  { key: 'status', label: 'Statut', value: statusOf, render: (period) => <Status period={period} /> },
]

const bringIntoView = (section: HTMLElement | null): void => section?.scrollIntoView()

export function Periods({ query }: { query: Loadable<Row[]> }): ReactNode {
  const replace = useWrite('PUT /api/preinscription-periods/{id}')
  const remove = useWrite('DELETE /api/preinscription-periods/{id}')
  const toggle = useAction((period: Period) =>
    replace({ params: { id: period.id }, body: { ...period, active: !period.active } }),
  )
  const [editing, setEditing] = useState<{ id?: string }>()
  const [removing, setRemoving] = useState<Period>()

  // The router ignores a link's anchor, and the list above has no height until it is read.
  const isSought = useLocation().hash === '#periods' && query.data !== undefined

  async function confirmRemoval({ id }: Period): Promise<void> {
    await remove({ params: { id } })
    toast('Période supprimée')
    setRemoving(undefined)
  }

  function actions(period: Row): ReactNode {
    const named = `la période du ${formatDate(period.startsAt)}`
    return (
      <>
        <Button kind="quiet" onClick={() => toggle.pending || void toggle.run(period)}>
          {period.active ? 'Désactiver' : 'Activer'}
        </Button>
        <IconButton icon={Pencil} label={`Modifier ${named}`} onClick={() => setEditing(period)} />
        {!period.inUse && <IconButton icon={Trash2} label={`Supprimer ${named}`} onClick={() => setRemoving(period)} />}
      </>
    )
  }

  return (
    <section id="periods" className="stack" ref={isSought ? bringIntoView : undefined}>
      <div className="row spread">
        <h2>Gestion des périodes de pré-inscription</h2>
        <Button kind="primary" icon={Plus} onClick={() => setEditing({})}>
          Nouvelle période
        </Button>
      </div>
      <p className="muted lines">
        Adresse du formulaire à donner aux familles : <a href={PATHS.join}>{location.origin + PATHS.join}</a>
      </p>
      <ErrorBanner error={toggle.error} failure="Une erreur est survenue lors de la mise à jour du statut" />
      <DataList
        name="Périodes"
        prefix="periods-"
        query={query}
        failure={LOAD_FAILURE}
        columns={COLUMNS}
        initialSort="-start"
        exportable={false}
        actions={actions}
        empty={
          <Empty icon={CalendarPlus} title="Aucune période">
            Les formulaires de pré-inscription ne s'ouvrent que pendant une période active.
          </Empty>
        }
      />
      {editing && (
        <PeriodDialog period={query.data?.find(({ id }) => id === editing.id)} onClose={() => setEditing(undefined)} />
      )}
      {removing && (
        <Confirm
          title="Supprimer cette période ?"
          action="Supprimer"
          failure="Une erreur est survenue lors de la suppression de la période"
          onConfirm={() => confirmRemoval(removing)}
          onClose={() => setRemoving(undefined)}
        >
          <p>
            Du {formatDateTime(removing.startsAt)} au {formatDateTime(removing.endsAt)}
          </p>
        </Confirm>
      )}
    </section>
  )
}
