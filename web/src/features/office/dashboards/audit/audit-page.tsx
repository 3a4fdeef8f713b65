import { ScrollText } from 'lucide-react'
import { Fragment, type ReactNode } from 'react'
import type { AuditEntry } from '#shared/office/dashboards/audit'
import { daysAfter, parisDate } from '#shared/platform/format'
import { useList } from '../../../../lib/queries'
import { useNow } from '../../../../lib/store'
import { useUrlState } from '../../../../lib/url-state'
import { DataList, type Column } from '../../../../ui/data-list/data-list'
import { Page } from '../../../../ui/page'
import { MemberLink } from '../../../../ui/people/member-link'
import { Empty } from '../../../../ui/states'

const NAMES_SHOWN = 3

const subjectsOf = ({ subjects }: AuditEntry): string[] => [...new Set(subjects.flatMap(({ name }) => name ?? []))]

/** A search and an export still have every name. */
function fewSubjects(entry: AuditEntry): ReactNode {
  const names = subjectsOf(entry)
  const more = names.length - NAMES_SHOWN
  const memberNamed = (name: string): string | undefined => {
    const ids = new Set(
      entry.subjects.flatMap((each) => (each.name === name && each.id.startsWith('mem_') ? each.id : [])),
    )
    return ids.size === 1 ? [...ids][0] : undefined
  }
  return (
    <>
      {(more > 1 ? names.slice(0, NAMES_SHOWN) : names).map((name, index) => (
        <Fragment key={name}>
          {index > 0 && ', '}
          <MemberLink id={memberNamed(name)}>{name}</MemberLink>
        </Fragment>
      ))}
      {more > 1 && ` et ${more} autres`}
    </>
  )
}

const COLUMNS: Column<AuditEntry>[] = [
  { key: 'action', label: 'Action', value: ({ label }) => label },
  { key: 'subject', label: 'Concerne', value: (entry) => subjectsOf(entry).join(', '), render: fewSubjects },
  {
    key: 'actor',
    label: 'Par',
    value: ({ actor }) => actor.name,
    render: ({ actor }) => <MemberLink id={actor.memberId}>{actor.name}</MemberLink>,
  },
  { key: 'date', label: 'Date', type: 'datetime', value: ({ at }) => at },
  {
    key: 'ids',
    label: 'Identifiants',
    value: ({ subjects }) => subjects.map(({ id }) => id).join(' '),
    only: 'export',
  },
]

const RECENT_DAYS = [7, 30, 90]
const YEARS_OFFERED = 10

/** `30` is the last 30 days, `2026` a year, and anything else the whole log. */
function rangeOf(period: string, now: string): { from?: string; to?: string } {
  if (/^\d{4}$/.test(period)) return { from: `${period}-01-01`, to: `${period}-12-31` }
  return /^\d{1,3}$/.test(period) ? { from: parisDate(daysAfter(now, -Number(period))) } : {}
}

export function AuditPage(): ReactNode {
  const now = useNow()
  const [url] = useUrlState()
  const query = useList('GET /api/audit', { query: rangeOf(url.get('period') ?? '30', now) })
  const years = Array.from({ length: YEARS_OFFERED }, (_, ago) => String(Number(parisDate(now).slice(0, 4)) - ago))
  const periods = [
    ...RECENT_DAYS.map((days) => ({ value: String(days), label: `${days} derniers jours` })),
    ...years.map((year) => ({ value: year, label: `Année ${year}` })),
    { value: 'all', label: 'Depuis le début' },
  ]

  return (
    <Page title="Journal" lead="Qui a fait quoi dans l'administration, et quand.">
      <DataList
        name="Journal"
        query={query}
        failure="Une erreur est survenue lors du chargement du journal."
        columns={COLUMNS}
        search="Rechercher une action, un nom..."
        filters={[{ key: 'period', label: 'Période', options: periods, initial: '30' }]}
        initialSort="-date"
        empty={<Empty icon={ScrollText} title="Aucune action sur cette période" />}
      />
    </Page>
  )
}
