import type { Books, Entry } from '#shared/money/accounting/accounting'
import { ENTRY_KINDS, MEANS_LABELS } from '#shared/money/accounting/accounting-rules'
import { formatAmount, formatEuros } from '#shared/platform/money'
import { namedOptions } from '../../../ui/control'
import type { Column, Filter } from '../../../ui/data-list/data-list'
import { SignedAmount } from '../../../ui/money/amounts'

const signedCents = ({ type, kind, amountCents }: Entry): number =>
  type === 'expense' || kind === 'repayment' ? -amountCents : amountCents

export function columnsOf({ categories, accounts }: Books): Column<Entry>[] {
  const names = new Map([...categories, ...accounts].map(({ id, name }) => [id, name]))
  const accountsOf = ({ accountId, toAccountId }: Entry): string =>
    [accountId, toAccountId].flatMap((id) => names.get(id ?? '') ?? []).join(' → ')
  return [
    {
      key: 'description',
      label: 'Description',
      value: ({ description, partyName, source, cheque }) =>
        [description, partyName, source?.reference, cheque?.number, cheque?.drawer].join(' '),
      render: ({ description, partyName, cheque }) => (
        <>
          {description}
          {partyName && !description.includes(partyName) && <p className="muted small">{partyName}</p>}
          {cheque?.number && <p className="muted small">Chèque n° {cheque.number}</p>}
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
      value: (entry) => accountsOf(entry) || 'Paiement à part',
    },
    { key: 'means', label: 'Moyen de paiement', only: 'export', value: ({ means }) => means && MEANS_LABELS[means] },
    { key: 'typed', label: 'Montant saisi', only: 'export', value: ({ amountCents }) => formatAmount(amountCents) },
    {
      key: 'amount',
      label: 'Montant',
      type: 'money',
      value: signedCents,
      render: (entry) =>
        entry.type ? (
          <SignedAmount cents={signedCents(entry)} />
        ) : (
          <span className="muted">{formatEuros(entry.amountCents)}</span>
        ),
    },
  ]
}

const KINDS: Record<string, [label: string, test: (entry: Entry) => boolean]> = {
  income: ['Recettes', ({ type }) => type === 'income'],
  expense: ['Dépenses', ({ type }) => type === 'expense'],
  other: ['Virements et règlements', ({ type }) => !type],
  unproven: ['Dépenses sans justificatif', (entry) => entry.type === 'expense' && !entry.hasReceipt],
}

export function filtersOf({ categories, accounts }: Books): Filter<Entry>[] {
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
      options: namedOptions(categories),
      test: ({ categoryId }, id) => categoryId === id,
    },
    {
      key: 'account',
      label: 'Filtrer par compte',
      all: 'Tous les comptes',
      options: namedOptions(accounts),
      test: ({ accountId, toAccountId }, id) => accountId === id || toAccountId === id,
    },
  ]
}
