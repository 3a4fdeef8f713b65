import { BadgeCheck, ClipboardPen, Trash2, TriangleAlert } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { formatDate, fullName, plural } from '#shared/format'
import { formatEuros, sum } from '#shared/money'
import { seasonName, type CalendarView, type ListedPreinscription as Row } from '#shared/preinscriptions'
import { partOf, useList, useWrite, type Loadable } from '../../lib/queries'
import { useUrlState } from '../../lib/url-state'
import { Badge } from '../../ui/badge'
import { Banner } from '../../ui/banner'
import { Button, IconButton, LinkButton } from '../../ui/button'
import { DataList, type Column, type Filter } from '../../ui/data-list/data-list'
import { Confirm } from '../../ui/dialog'
import { Page } from '../../ui/page'
import { Empty } from '../../ui/states'
import { toast } from '../../ui/toast'
import { LOAD_FAILURE, Periods } from './admin-periods'
import './preinscriptions.css'

/** Lets an address wrap between its words. */
const breakable = (email: string): ReactNode =>
  email.split(/(?=[@.])/).flatMap((part, index) => [<wbr key={index} />, part])

const COLUMNS: Column<Row>[] = [
  {
    key: 'lastName',
    label: 'Nom',
    value: ({ lastName }) => lastName,
    render: ({ lastName, email, flagged }) => (
      <>
        {lastName}{' '}
        {flagged && (
          <Badge tone="yellow" icon={TriangleAlert}>
            Doublon possible
          </Badge>
        )}
        <p className="muted small">{breakable(email)}</p>
      </>
    ),
  },
  {
    key: 'firstName',
    label: 'Prénom',
    value: ({ firstName }) => firstName,
    render: ({ firstName }) => <span className="whole-words">{firstName}</span>,
  },
  { key: 'birthDate', label: 'Date de naissance', type: 'date', value: ({ birthDate }) => birthDate },
  { key: 'email', label: 'Email', value: ({ email }) => email, only: 'export' },
  {
    key: 'plan',
    label: 'Licence',
    value: ({ planName }) => planName,
    render: ({ planName }) => <span className="whole-words">{planName}</span>,
  },
  { key: 'price', label: 'Prix', type: 'money', value: ({ priceCents }) => priceCents },
  { key: 'date', label: "Date d'inscription", type: 'date', value: ({ createdAt }) => createdAt },
  { key: 'flag', label: 'À vérifier', value: ({ flagged }) => (flagged ? 'Doublon possible' : ''), only: 'export' },
  { key: 'enrolled', label: 'Adhésion', value: ({ enrolled }) => (enrolled ? 'Enregistrée' : ''), only: 'export' },
]

const PROGRESS: Filter<Row> = {
  key: 'progress',
  label: 'Adhésion',
  all: 'Toutes',
  options: [
    { value: 'waiting', label: 'À inscrire' },
    { value: 'enrolled', label: 'Adhésion enregistrée' },
  ],
  test: ({ enrolled }, value) => enrolled === (value === 'enrolled'),
}

interface Props {
  /** The dialog that makes a membership of a row. */
  enrol: (row: Row, onClose: () => void) => ReactNode
}

export function AdminPreinscriptions({ enrol }: Props): ReactNode {
  const show = useUrlState()[0].get('show') ?? ''
  const season = /^\d{4}$/.test(show) ? Number(show) : undefined
  const query = useList('GET /api/preinscriptions', {
    query: { season, flagged: show === 'flagged' ? 'true' : undefined },
  })
  const calendar = query.firstPage.data?.calendar
  const flaggedCount = calendar?.flaggedCount ?? 0
  return (
    <Page title="Administration des pré-inscriptions" lead={<a href="#periods">Gérer les périodes</a>}>
      <section className="stack">
        <h2>Liste des pré-inscriptions</h2>
        {flaggedCount > 0 && (
          <Banner kind="warning">
            <p>
              {plural(flaggedCount, 'personne est pré-inscrite', 'personnes sont pré-inscrites')} depuis plusieurs
              adresses. <Link to="?show=flagged">Vérifier les doublons</Link>
            </p>
          </Banner>
        )}
        <List query={query} calendar={calendar} show={show} enrol={enrol} />
      </section>
      <Periods query={partOf(query.firstPage, (page) => page.calendar?.periods)} />
    </Page>
  )
}

interface ListProps extends Props {
  query: Loadable<Row[]>
  calendar?: CalendarView
  show: string
}

function List({ query, calendar, show, enrol }: ListProps): ReactNode {
  const [dialog, setDialog] = useState<{ row: Row; Question: typeof Remove }>()
  const [enrolling, setEnrolling] = useState<Row>()

  const seasons = calendar ? [...new Set([calendar.season, ...calendar.periods.map((period) => period.season)])] : []
  const filter: Filter<Row> = {
    key: 'show',
    label: 'Afficher',
    initial: String(calendar?.season),
    options: [
      ...seasons.map((year) => ({ value: String(year), label: seasonName(year) })),
      { value: 'flagged', label: 'Doublons à vérifier' },
    ],
  }
  const expected = sum(query.data?.map(({ priceCents }) => priceCents) ?? [])

  return (
    <>
      <DataList
        name="Pré-inscriptions"
        query={query}
        failure={LOAD_FAILURE}
        columns={COLUMNS}
        search="Rechercher par nom, prénom ou email"
        filters={calendar ? [filter, PROGRESS] : []}
        initialSort={show === 'flagged' ? 'lastName' : '-date'}
        empty={<Empty icon={ClipboardPen} title={show === 'flagged' ? 'Aucun doublon' : 'Aucune pré-inscription'} />}
        actions={(row) => (
          <>
            {row.enrolled ? (
              <LinkButton
                kind="quiet"
                icon={BadgeCheck}
                to={`/admin/memberships?season=${row.season}&member=${row.memberId}`}
                aria-label={`Adhésion enregistrée : ${fullName(row)}`}
              >
                Adhésion
              </LinkButton>
            ) : (
              <Button aria-label={`Inscrire ${fullName(row)}`} onClick={() => setEnrolling(row)}>
                Inscrire
              </Button>
            )}
            {row.flagged && (
              <Button
                kind="quiet"
                aria-label={`Vérifier le doublon : ${fullName(row)}`}
                onClick={() => setDialog({ row, Question: Keep })}
              >
                Vérifier
              </Button>
            )}
            <IconButton
              icon={Trash2}
              label={`Supprimer la pré-inscription : ${fullName(row)}`}
              onClick={() => setDialog({ row, Question: Remove })}
            />
          </>
        )}
      />
      {expected > 0 && show !== 'flagged' && <p className="muted">Total pour la saison : {formatEuros(expected)}</p>}
      {enrolling && enrol(enrolling, () => setEnrolling(undefined))}
      {dialog && <dialog.Question row={dialog.row} onClose={() => setDialog(undefined)} />}
    </>
  )
}

interface QuestionProps {
  row: Row
  onClose: () => void
}

function Remove({ row, onClose }: QuestionProps): ReactNode {
  const remove = useWrite('DELETE /api/preinscriptions/{id}')
  async function confirm(): Promise<void> {
    await remove({ params: { id: row.id } })
    toast('Pré-inscription supprimée')
    onClose()
  }
  return (
    <Confirm
      title="Supprimer cette pré-inscription ?"
      action="Supprimer"
      failure="Une erreur est survenue lors de la suppression"
      onConfirm={confirm}
      onClose={onClose}
    >
      <p>
        <strong>{fullName(row)}</strong>, licence « {row.planName} », envoyée par {row.email} le{' '}
        {formatDate(row.createdAt)}. Aucun email ne sera envoyé.
      </p>
    </Confirm>
  )
}

function Keep({ row, onClose }: QuestionProps): ReactNode {
  const unflag = useWrite('DELETE /api/preinscriptions/{id}/flag')
  return (
    <Confirm
      title="Ce sont des personnes différentes ?"
      action="Tout conserver"
      kind="primary"
      failure="Une erreur est survenue"
      onConfirm={() => unflag({ params: { id: row.id } }).then(onClose)}
      onClose={onClose}
    >
      <p>
        Plusieurs adresses ont pré-inscrit <strong>{fullName(row)}</strong>, avec la même date de naissance. S'il s'agit
        d'une seule personne, supprimez plutôt la pré-inscription en trop.
      </p>
    </Confirm>
  )
}
