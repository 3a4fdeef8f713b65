import { Lock, Pencil, Plus, Trash2, Upload } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { periodInput, type Books, type Period } from '#shared/money/accounting/accounting'
import { suggestPeriod } from '#shared/money/accounting/periods'
import { formatDate } from '#shared/platform/format'
import { addDays } from '#shared/platform/time'
import { loaded, useList, useWrite } from '../../../lib/queries'
import { useUrlState } from '../../../lib/url-state'
import { Button, IconButton } from '../../../ui/button'
import { DataList, type Column } from '../../../ui/data-list/data-list'
import { Confirm } from '../../../ui/dialog'
import { useSchemaForm } from '../../../ui/form'
import { TextField } from '../../../ui/inputs'
import { RecordDialog } from '../../../ui/record-dialog'
import { Badge, Banner, Loaded, Skeleton, toast } from '../../../ui/states'
import { FecDialog } from './fec-dialog'

const COLUMNS: Column<Period>[] = [
  { key: 'name', label: 'Nom', value: ({ name }) => name },
  { key: 'start', label: 'Début', type: 'date', value: ({ startDate }) => startDate },
  { key: 'end', label: 'Fin', type: 'date', value: ({ endDate }) => endDate },
  {
    key: 'status',
    label: 'Statut',
    value: ({ isClosed }) => Number(isClosed),
    render: ({ isClosed }) => (isClosed ? <Badge icon={Lock}>Clôturée</Badge> : <Badge tone="green">Ouverte</Badge>),
  },
]

export function Periods({ books }: { books: Books }): ReactNode {
  const query = loaded(books.periods)
  // In the URL, so that what is loose before a closing can link to another of these dialogs.
  const [url, setUrl] = useUrlState()
  const onClose = (): void => setUrl({ edit: undefined, close: undefined, delete: undefined, import: undefined })
  const [edited, closed, deleted] = ['edit', 'close', 'delete'].map((action) =>
    books.periods.find(({ id }) => id === url.get(action)),
  )

  const nextToClose = books.periods.findLast(({ isClosed }) => !isClosed)
  const actions = (row: Period): ReactNode =>
    !row.isClosed && (
      <>
        {row === nextToClose && (
          <Button
            kind="quiet"
            icon={Lock}
            aria-label={`Clôturer ${row.name}`}
            onClick={() => setUrl({ close: row.id })}
          >
            Clôturer
          </Button>
        )}
        {!row.behind && (
          <IconButton icon={Pencil} label={`Modifier ${row.name}`} onClick={() => setUrl({ edit: row.id })} />
        )}
        <IconButton icon={Trash2} label={`Supprimer ${row.name}`} onClick={() => setUrl({ delete: row.id })} />
      </>
    )

  return (
    <>
      <div className="row">
        <Button icon={Plus} onClick={() => setUrl({ edit: 'new' })}>
          Nouvelle période
        </Button>
        <Button icon={Upload} onClick={() => setUrl({ import: 'fec' })}>
          Importer un FEC
        </Button>
      </div>
      <p className="muted">Les périodes se clôturent dans l'ordre, de la plus ancienne à la plus récente.</p>
      <DataList
        name="Périodes comptables"
        query={query}
        failure="Une erreur est survenue lors du chargement des périodes"
        columns={COLUMNS}
        initialSort="-start"
        exportable={false}
        actions={actions}
        empty={null}
      />
      {(edited ?? url.get('edit') === 'new') && (
        <PeriodDialog periods={books.periods} period={edited} onClose={onClose} />
      )}
      {url.get('import') && (
        <FecDialog onStarted={({ id }) => setUrl({ import: undefined, period: id })} onClose={onClose} />
      )}
      {closed && <ClosePeriod key={closed.id} period={closed} onClose={onClose} />}
      {deleted && <DeletePeriod period={deleted} onClose={onClose} />}
    </>
  )
}

interface DialogProps {
  period: Period
  onClose: () => void
}

function PeriodDialog({
  periods,
  period,
  onClose,
}: Omit<DialogProps, 'period'> & { periods: Period[]; period?: Period }): ReactNode {
  const [latest] = periods
  return (
    <RecordDialog
      title={period ? 'Modifier la période' : 'Nouvelle période'}
      form={useSchemaForm(periodInput, period ?? (latest ? suggestPeriod(addDays(latest.endDate, 1), periods) : {}))}
      record={period}
      create={useWrite('POST /api/accounting/periods')}
      replace={useWrite('PUT /api/accounting/periods/{id}')}
      saved="Période enregistrée"
      failure={period ? undefined : 'Une erreur est survenue lors de la création de la période'}
      onClose={onClose}
    >
      <TextField name="name" label="Nom" />
      <div className="pair">
        <TextField name="startDate" label="Date de début" type="date" />
        <TextField name="endDate" label="Date de fin" type="date" />
      </div>
    </RecordDialog>
  )
}

function ClosePeriod({ period: { id, name }, onClose }: DialogProps): ReactNode {
  const warnings = useList('GET /api/accounting/periods/{id}/warnings', { params: { id } })
  const close = useWrite('POST /api/accounting/periods/{id}/close')
  // Only what has been shown is waived.
  const ignoreWarnings = Boolean(warnings.data?.length)
  return (
    <Confirm
      title={`Clôturer « ${name} »`}
      action={ignoreWarnings ? 'Clôturer quand même' : 'Clôturer'}
      failure="Une erreur est survenue lors de la clôture de la période"
      onClose={onClose}
      onConfirm={async () => {
        await close({ params: { id }, body: { ignoreWarnings } })
        toast('Période clôturée')
        onClose()
      }}
    >
      <p>Êtes-vous sûr de vouloir clôturer cette période&nbsp;? Cette action est irréversible.</p>
      <p className="muted">
        Ses soldes et son résultat seront reportés dans la suivante, et ses exports envoyés au trésorier. Plus aucune
        période ne pourra être créée avant elle.
      </p>
      <Loaded
        query={warnings}
        failure="La période n'a pas pu être vérifiée"
        skeleton={<Skeleton count={1} height="3rem" />}
      >
        {(items) =>
          items.map(({ message, path, action }) => (
            <Banner key={message} kind="warning">
              <p>{message}</p>
              <Link to={path}>{action}</Link>
            </Banner>
          ))
        }
      </Loaded>
    </Confirm>
  )
}

function DeletePeriod({ period: { id, name, startDate, endDate }, onClose }: DialogProps): ReactNode {
  const remove = useWrite('DELETE /api/accounting/periods/{id}')
  return (
    <Confirm
      title="Supprimer cette période ?"
      action="Supprimer"
      failure="Une erreur est survenue lors de la suppression"
      onClose={onClose}
      onConfirm={async () => {
        await remove({ params: { id } })
        toast('Période supprimée')
        onClose()
      }}
    >
      <p>
        <strong>{name}</strong>, du {formatDate(startDate)} au {formatDate(endDate)}
      </p>
    </Confirm>
  )
}
