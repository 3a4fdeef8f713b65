import { BadgeCheck, ClipboardPen, Trash2 } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { fullName, plural } from '#shared/platform/format'
import { formatEuros, sum } from '#shared/platform/money'
import { ADMIN_PATHS } from '#shared/platform/paths'
import { seasonName } from '#shared/platform/season'
import type { CalendarView, ListedPreinscription as Row } from '#shared/season/enrolment/preinscriptions'
import { partOf, useList, type LoadableList } from '../../../lib/queries'
import { useUrlState } from '../../../lib/url-state'
import { Button, IconButton, LinkButton } from '../../../ui/button'
import { DataList, type Filter } from '../../../ui/data-list/data-list'
import { Page } from '../../../ui/page'
import { Banner, Empty } from '../../../ui/states'
import { LOAD_FAILURE, Periods } from './admin-periods'
import { COLUMNS, PROGRESS } from './preinscription-columns'
import { Keep, Remove } from './preinscription-dialogs'
import './preinscriptions.css'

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
  query: LoadableList<Row>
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
        empty={
          show === 'flagged' ? (
            <Empty icon={ClipboardPen} title="Aucun doublon" />
          ) : (
            <Empty icon={ClipboardPen} title="Aucune pré-inscription">
              Les formulaires des familles arrivent ici, et chacun devient une adhésion quand vous le validez.
            </Empty>
          )
        }
        actions={(row) => (
          <>
            {row.enrolled ? (
              <LinkButton
                kind="quiet"
                icon={BadgeCheck}
                to={`${ADMIN_PATHS.memberships}?season=${row.season}&member=${row.memberId}`}
                aria-label={`Adhésion enregistrée : ${fullName(row)}`}
              >
                Adhésion
              </LinkButton>
            ) : (
              <Button aria-label={`Valider la pré-inscription : ${fullName(row)}`} onClick={() => setEnrolling(row)}>
                Valider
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
