import { Link } from 'react-router-dom'
import { AGE_GROUPS } from '#shared/people/age-category'
import { formatDate } from '#shared/platform/format'
import { ADMIN_PATHS } from '#shared/platform/paths'
import type { Checklist } from '#shared/season/memberships/checklist'
import {
  ALL_MEDIA,
  ALL_PIECES,
  allowedMedia,
  MEDIA,
  PIECES,
  type Piece,
} from '#shared/season/memberships/checklist-rules'
import type { Column, Filter } from '../../../../ui/data-list/data-list'
import { MemberLink } from '../../../../ui/people/member-link'
import { Badge } from '../../../../ui/states'
import { STATES } from './pieces'

/** Where a missing piece is mended, when not in the member's dialog. */
const MENDED_AT: Partial<Record<Piece, (row: Checklist) => string>> = {
  payment: ({ season, id }) => `${ADMIN_PATHS.memberships}?season=${season}&member=${id}`,
  licence: ({ firstName, lastName }) =>
    `${ADMIN_PATHS.licences}?${new URLSearchParams({ q: `${lastName} ${firstName}` })}`,
}

const pieceColumn = (piece: Piece): Column<Checklist> => ({
  key: piece,
  label: PIECES[piece],
  value: STATES[piece],
  render(row) {
    const state = STATES[piece](row)
    if (!row.missing.includes(piece)) return state && <span className="small">{state}</span>
    const [badge, to] = [
      <Badge key={piece} tone="yellow">
        {state}
      </Badge>,
      MENDED_AT[piece]?.(row),
    ]
    return to ? (
      <Link to={to} className="piece-link">
        {badge}
      </Link>
    ) : (
      badge
    )
  },
})

export const COLUMNS: Column<Checklist>[] = [
  {
    key: 'name',
    label: 'Membre',
    value: ({ firstName, lastName }) => `${lastName} ${firstName}`,
    render: ({ id, firstName, lastName, category, remindedAt, missing }) => (
      <>
        <MemberLink id={id}>
          {lastName} {firstName}
        </MemberLink>
        <p className="muted small">{category?.name ?? 'Âge inconnu'}</p>
        {remindedAt && missing.length > 0 && <p className="muted small">Relance le {formatDate(remindedAt)}</p>}
      </>
    ),
  },
  { key: 'born', label: 'Naissance', type: 'date', only: 'export', value: ({ birthDate }) => birthDate },
  { key: 'category', label: 'Catégorie', only: 'export', value: ({ category }) => category?.name },
  { key: 'plan', label: 'Forfait', only: 'export', value: ({ planName }) => planName },
  ...ALL_PIECES.map(pieceColumn),
  { key: 'rules', label: 'Règlement accepté le', type: 'date', only: 'export', value: ({ rules }) => rules?.date },
  { key: 'paid', label: 'Réglé', type: 'money', only: 'export', value: ({ paidCents }) => paidCents },
  { key: 'due', label: 'Reste dû', type: 'money', only: 'export', value: ({ dueCents }) => dueCents },
  {
    key: 'missing',
    label: 'Manque',
    only: 'export',
    value: ({ missing }) => missing.map((piece) => PIECES[piece]).join(', '),
  },
  {
    key: 'reminded',
    label: 'Dernière relance',
    type: 'datetime',
    only: 'export',
    value: ({ remindedAt }) => remindedAt,
  },
]

const SHOWN: Record<string, [label: string, test: (row: Checklist) => boolean]> = {
  incomplete: ['Incomplets', ({ missing }) => missing.length > 0],
  complete: ['Complets', ({ missing }) => missing.length === 0],
  ...Object.fromEntries(
    ALL_PIECES.map((piece) => [
      piece,
      [`Manque : ${PIECES[piece]}`, ({ missing }: Checklist) => missing.includes(piece)],
    ]),
  ),
  ...Object.fromEntries(
    ALL_MEDIA.map((medium) => [
      `no-${medium}`,
      [`Pas de photo : ${MEDIA[medium]}`, ({ image }: Checklist) => !allowedMedia(image).includes(medium)],
    ]),
  ),
}

export const FILTERS: Filter<Checklist>[] = [
  {
    key: 'show',
    label: 'État du dossier',
    all: 'Tous les dossiers',
    options: Object.entries(SHOWN).map(([value, [label]]) => ({ value, label })),
    test: (row, show) => SHOWN[show]?.[1]?.(row) ?? true,
  },
  {
    key: 'group',
    label: 'Catégorie',
    all: 'Tous les âges',
    options: [{ value: 'minors', label: 'Mineurs' }, ...AGE_GROUPS.map((group) => ({ value: group, label: group }))],
    test: ({ category, isMinor }, group) => (group === 'minors' ? isMinor : category?.group === group),
  },
]
