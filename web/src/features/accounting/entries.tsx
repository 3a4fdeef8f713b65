import { BookOpen, Paperclip, Pencil, Trash2 } from 'lucide-react'
import { useMemo, useState, type ReactNode } from 'react'
import type { Books, Entry } from '#shared/accounting'
import { ENTRY_KINDS, MEANS_LABELS, SOURCE_TYPES } from '#shared/accounting-rules'
import { formatDate } from '#shared/format'
import { formatAmount, formatEuros } from '#shared/money'
import { useAction } from '../../lib/action'
import { api } from '../../lib/api'
import { download } from '../../lib/files'
import { useWrite, type Loadable } from '../../lib/queries'
import { Badge } from '../../ui/badge'
import { ErrorBanner } from '../../ui/banner'
import { IconButton } from '../../ui/button'
import { DataList, type Column, type Filter } from '../../ui/data-list/data-list'
import { Confirm } from '../../ui/dialog'
import { Empty } from '../../ui/states'
import { toast } from '../../ui/toast'
import { toOption } from './drafts'
import { EntryDialog } from './entry-dialog'
import { FilingDialog } from './filing-dialog'
import { Totals } from './totals'
import { TransferDialog } from './transfer-dialog'

const signedCents = ({ type, amountCents }: Entry): number => (type === 'expense' ? -amountCents : amountCents)

function columnsOf({ categories, accounts }: Books): Column<Entry>[] {
  const names = new Map([...categories, ...accounts].map(({ id, name }) => [id, name]))
  const accountsOf = ({ accountId, toAccountId }: Entry): string =>
    [accountId, toAccountId].flatMap((id) => names.get(id ?? '') ?? []).join(' → ')
  return [
    {
      key: 'description',
      label: 'Description',
      value: ({ description, partyName, source }) => [description, partyName, source?.reference].join(' '),
      render: ({ description, partyName }) => (
        <>
          {description}
          {partyName && !description.includes(partyName) && <p className="muted small">{partyName}</p>}
        </>
      ),
    },
    { key: 'date', label: 'Date', type: 'date', value: ({ date }) => date },
    {
      key: 'category',
      label: 'Catégorie',
      value: (entry) => names.get(entry.categoryId ?? '') ?? ENTRY_KINDS[entry.kind],
    },
    {
      key: 'account',
      label: 'Compte',
      value: (entry) => accountsOf(entry) || (entry.type === 'income' ? 'Dû au club' : 'Dû par le club'),
    },
    { key: 'means', label: 'Moyen de paiement', only: 'export', value: ({ means }) => means && MEANS_LABELS[means] },
    { key: 'typed', label: 'Montant saisi', only: 'export', value: ({ amountCents }) => formatAmount(amountCents) },
    {
      key: 'amount',
      label: 'Montant',
      type: 'money',
      value: signedCents,
      render: (entry) => {
        const cents = signedCents(entry)
        const isGain = entry.type && cents > 0
        return (
          <span className={entry.type ? 'book-amount' : 'muted'} data-tone={isGain ? 'green' : undefined}>
            {isGain && '+'}
            {formatEuros(cents)}
          </span>
        )
      },
    },
  ]
}

const KINDS: Record<string, [label: string, test: (entry: Entry) => boolean]> = {
  income: ['Recettes', ({ type }) => type === 'income'],
  expense: ['Dépenses', ({ type }) => type === 'expense'],
  other: ['Virements et règlements', ({ type }) => !type],
  unproven: ['Dépenses sans justificatif', (entry) => entry.type === 'expense' && !entry.hasReceipt],
}

function filtersOf({ categories, accounts }: Books): Filter<Entry>[] {
  return [
    {
      key: 'type',
      label: 'Filtrer par type',
      all: 'Tous les types',
      options: Object.entries(KINDS).map(([value, [label]]) => ({ value, label })),
      test: (entry, kind) => KINDS[kind]?.[1](entry) ?? true,
    },
    {
      key: 'category',
      label: 'Filtrer par catégorie',
      all: 'Toute catégorie',
      options: categories.map(toOption),
      test: ({ categoryId }, id) => categoryId === id,
    },
    {
      key: 'account',
      label: 'Filtrer par compte',
      all: 'Tous les comptes',
      options: accounts.map(toOption),
      test: ({ accountId, toAccountId }, id) => accountId === id || toAccountId === id,
    },
  ]
}

export function Entries({ books, entries }: { books: Books; entries: Loadable<Entry[]> }): ReactNode {
  const columns = useMemo(() => columnsOf(books), [books])
  const remove = useWrite('DELETE /api/accounting/entries/{id}')
  const [open, setOpen] = useState<{ action: 'edit' | 'delete'; entry: Entry }>()
  const close = (): void => setOpen(undefined)
  const receipt = useAction(async (id: string) =>
    download((await api('GET /api/accounting/entries/{id}/receipt', { params: { id } })).url),
  )

  function actions(entry: Entry): ReactNode {
    const { id, description, source, kind, hasReceipt } = entry
    const isEditable = !books.period.isClosed && !source && kind !== 'opening'
    return (
      <>
        {source && <Badge>{SOURCE_TYPES[source.type]}</Badge>}
        {hasReceipt && (
          <IconButton icon={Paperclip} label={`Justificatif de ${description}`} onClick={() => void receipt.run(id)} />
        )}
        {!books.period.isClosed && source && kind !== 'transfer' && (
          <IconButton
            icon={Pencil}
            label={`Reclasser ${description}`}
            onClick={() => setOpen({ action: 'edit', entry })}
          />
        )}
        {isEditable && (
          <>
            <IconButton
              icon={Pencil}
              label={`Modifier ${description}`}
              onClick={() => setOpen({ action: 'edit', entry })}
            />
            <IconButton
              icon={Trash2}
              label={`Supprimer ${description}`}
              onClick={() => setOpen({ action: 'delete', entry })}
            />
          </>
        )}
      </>
    )
  }

  const entry = open && (entries.data?.find(({ id }) => id === open.entry.id) ?? open.entry)
  const Editor = entry?.source ? FilingDialog : entry?.kind === 'transfer' ? TransferDialog : EntryDialog
  return (
    <>
      <Totals summary={books.summary} />
      <ErrorBanner error={receipt.error} failure="Une erreur est survenue lors du téléchargement du justificatif" />
      <DataList
        name="Écritures"
        query={entries}
        failure="Une erreur est survenue lors du chargement des écritures"
        columns={columns}
        search="Rechercher une écriture"
        filters={filtersOf(books)}
        initialSort="-date"
        exportable={false}
        actions={actions}
        empty={
          <Empty icon={BookOpen} title="Aucune écriture pour cette période">
            Indiquez vos soldes de départ dans « Comptes », puis saisissez une recette ou une dépense.
          </Empty>
        }
      />
      {entry && open.action === 'edit' && <Editor books={books} entry={entry} onClose={close} />}
      {entry && open.action === 'delete' && (
        <Confirm
          title="Supprimer cette écriture ?"
          action="Supprimer"
          failure="Une erreur est survenue lors de la suppression"
          onClose={close}
          onConfirm={async () => {
            await remove({ params: { id: entry.id } })
            toast('Écriture supprimée')
            close()
          }}
        >
          <p>
            <strong>{entry.description}</strong>, {formatEuros(entry.amountCents)} le {formatDate(entry.date)}
            {entry.hasReceipt && ', avec son justificatif'}
          </p>
        </Confirm>
      )}
    </>
  )
}
