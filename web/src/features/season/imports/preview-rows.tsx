import type { UseQueryResult } from '@tanstack/react-query'
import { Pencil, TriangleAlert } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { plural } from '#shared/platform/format'
import type { ImportCounts, ImportRow, MendedCells, Outcome } from '#shared/season/imports/imports'
import { IconButton } from '../../../ui/button'
import { DataList, type Column, type Filter } from '../../../ui/data-list/data-list'
import { Badge, type Tone } from '../../../ui/states'
import { MendDialog } from './mend-dialog'

type Row = ImportRow & { id: string }

const OUTCOMES: Record<Outcome, { label: string; tone: Tone; counted: [string, string?] }> = {
  new: { label: 'Nouveau', tone: 'green', counted: ['nouveau', 'nouveaux'] },
  updated: { label: 'Mis à jour', tone: 'blue', counted: ['mis à jour', 'mis à jour'] },
  unchanged: { label: 'Inchangé', tone: 'neutral', counted: ['inchangé'] },
  refused: { label: 'Refusé', tone: 'red', counted: ['ligne refusée', 'lignes refusées'] },
  skipped: { label: 'Ignoré', tone: 'neutral', counted: ['ligne ignorée', 'lignes ignorées'] },
}

export function Counts({ counts, doubtful = 0 }: { counts: ImportCounts; doubtful?: number }): ReactNode {
  return (
    <p className="row">
      {Object.entries(OUTCOMES).map(([outcome, { tone, counted }]) => {
        const count = counts[outcome as Outcome]
        return (
          count > 0 && (
            <Badge key={outcome} tone={tone}>
              {plural(count, ...counted)}
            </Badge>
          )
        )
      })}
      {doubtful > 0 && <Badge tone="yellow">{doubtful} à vérifier</Badge>}
    </p>
  )
}

const PERSON: Column<Row>[] = [
  { key: 'name', label: 'Nom', value: ({ name, cells }) => cells?.lastName ?? (cells?.firstName ? '' : name) },
  { key: 'firstName', label: 'Prénom', value: ({ cells }) => cells?.firstName },
  { key: 'line', label: 'Ligne', type: 'number', value: ({ line }) => line },
  {
    key: 'outcome',
    label: 'Résultat',
    value: ({ outcome }) => OUTCOMES[outcome].label,
    render: ({ outcome }) => <Badge tone={OUTCOMES[outcome].tone}>{OUTCOMES[outcome].label}</Badge>,
  },
  { key: 'born', label: 'Naissance', type: 'date', value: ({ birthDate }) => birthDate },
  { key: 'email', label: 'Email', only: 'desktop', value: ({ email }) => email },
  { key: 'licence', label: 'Licence', only: 'desktop', value: ({ licenceNumber }) => licenceNumber },
]

const FEES: Column<Row>[] = [
  { key: 'plan', label: 'Forfait', value: ({ fee }) => fee?.planName },
  { key: 'fee', label: 'Cotisation', type: 'money', value: ({ fee }) => fee?.feeCents },
  { key: 'paid', label: 'Payé', type: 'money', value: ({ fee }) => fee?.paidCents },
]

const DETAILS: Column<Row> = {
  key: 'details',
  label: 'Détail',
  value: ({ details, warnings }) => [...details, ...warnings].join(' ; '),
  render: ({ details, warnings }) =>
    details.length + warnings.length > 0 && (
      <ul className="small">
        {details.map((detail) => (
          <li key={detail}>{detail}</li>
        ))}
        {warnings.map((warning) => (
          <li key={warning} className="import-warning" data-tone="yellow">
            <TriangleAlert aria-hidden /> {warning}
          </li>
        ))}
      </ul>
    ),
}

const COLUMNS = [...PERSON, DETAILS]
const WITH_FEES = [...PERSON.filter(({ only }) => !only), ...FEES, DETAILS]

const BY_OUTCOME: Filter<Row> = {
  key: 'outcome',
  label: 'Résultat',
  all: 'Toutes les lignes',
  options: [
    ...Object.entries(OUTCOMES).map(([value, { label }]) => ({ value, label })),
    { value: 'doubtful', label: 'À vérifier' },
  ],
  test: ({ outcome, warnings }, wanted) => (wanted === 'doubtful' ? warnings.length > 0 : outcome === wanted),
}

const ORDER: Outcome[] = ['refused', 'skipped', 'updated', 'new', 'unchanged']
const rank = ({ outcome, warnings }: ImportRow): number => (warnings.length > 0 ? 0.5 : ORDER.indexOf(outcome))

interface PreviewRowsProps {
  rows: ImportRow[]
  query: UseQueryResult
  onMend: (line: number, cells: MendedCells) => void
}

/** What needs a look comes first. */
export function PreviewRows({ rows, query, onMend }: PreviewRowsProps): ReactNode {
  const [mended, setMended] = useState<ImportRow>()
  const data = rows.map((row) => ({ ...row, id: String(row.line) })).sort((a, b) => rank(a) - rank(b))
  return (
    <>
      <DataList
        name="Lignes du fichier"
        query={{ ...query, data, error: null }}
        failure=""
        columns={rows.some(({ fee }) => fee) ? WITH_FEES : COLUMNS}
        search="Rechercher dans le fichier"
        filters={[BY_OUTCOME]}
        actions={(row) =>
          row.cells && (
            <IconButton icon={Pencil} label={`Corriger la ligne ${row.line}`} onClick={() => setMended(row)} />
          )
        }
        empty={null}
      />
      {mended && (
        <MendDialog row={mended} onMend={(cells) => onMend(mended.line, cells)} onClose={() => setMended(undefined)} />
      )}
    </>
  )
}
