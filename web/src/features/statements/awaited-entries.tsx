import { CircleCheck } from 'lucide-react'
import type { ReactNode } from 'react'
import { CANDIDATE_KINDS, type Candidate } from '#shared/statements'
import { DataList, type Column } from '../../ui/data-list/data-list'
import { SignedAmount } from '../../ui/money/amounts'
import { Empty } from '../../ui/states'
import { LOAD_FAILURE, useBank } from './bank'

const COLUMNS: Column<Candidate>[] = [
  { key: 'label', label: 'Description', value: ({ label }) => label },
  { key: 'date', label: 'Date', type: 'date', value: ({ date }) => date },
  { key: 'kind', label: 'Nature', only: 'desktop', value: ({ kind }) => CANDIDATE_KINDS[kind] },
  {
    key: 'amount',
    label: 'Montant',
    type: 'money',
    value: ({ amountCents }) => amountCents,
    render: ({ amountCents }) => <SignedAmount cents={amountCents} />,
  },
]

/** What the books have on the account and no statement has shown: a cheque not yet cashed, or a slip of the pen. */
export function AwaitedEntries(): ReactNode {
  const query = useBank(({ candidates }) => candidates.filter(({ kind }) => kind === 'entry' || kind === 'deposit'))
  return (
    <DataList
      name="Écritures sans ligne de relevé"
      query={query}
      failure={LOAD_FAILURE}
      columns={COLUMNS}
      search="Rechercher une écriture"
      initialSort="-date"
      empty={<Empty icon={CircleCheck} title="Aucune écriture de ce compte n'attend sa ligne de relevé" />}
    />
  )
}
