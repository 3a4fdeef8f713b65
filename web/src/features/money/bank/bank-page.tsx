import { CircleCheck, Upload } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { Navigate } from 'react-router-dom'
import { CANDIDATE_KINDS, type Candidate, type Reconciliation } from '#shared/money/bank/statements'
import { hasCode } from '../../../lib/errors'
import { useUrlState } from '../../../lib/url-state'
import { Button } from '../../../ui/button'
import { namedOptions, Select } from '../../../ui/control'
import { DataList, type Column } from '../../../ui/data-list/data-list'
import { SignedAmount } from '../../../ui/money/amounts'
import { PeriodSelect } from '../../../ui/money/period-select'
import { Page, Tabs } from '../../../ui/page'
import { Empty, Loaded } from '../../../ui/states'
import { LOAD_FAILURE, useBank } from './bank'
import { GapCard } from './gap-card'
import { ImportDialog } from './import-dialog'
import { Imports } from './imports'
import { Lines } from './lines'
import './statements.css'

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
function AwaitedEntries(): ReactNode {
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

const VIEWS: { key: string; label: string; View: (props: { bank: Reconciliation }) => ReactNode }[] = [
  { key: '', label: 'Lignes', View: Lines },
  { key: 'books', label: 'Écritures sans ligne', View: AwaitedEntries },
  { key: 'files', label: 'Fichiers', View: Imports },
]

export function BankPage(): ReactNode {
  const [url, setUrl] = useUrlState()
  const query = useBank((all) => all)
  const [importing, setImporting] = useState(false)
  // The period or the account in the address is gone.
  if (hasCode(query.error, 'not_found', 'invalid_input') && url.size > 0)
    return <Navigate to={{ search: '' }} replace />

  const bank = query.data
  const current = VIEWS.find(({ key }) => key === url.get('view')) ?? (VIEWS[0] as (typeof VIEWS)[0])
  const kept = [...url].filter(([name]) => name === 'account' || name === 'period')
  const tabs = VIEWS.map(({ key, label }) => ({
    to: `?${new URLSearchParams(key ? [...kept, ['view', key]] : kept)}`,
    label,
    current: key === current.key,
  }))
  const accounts = bank?.accounts.filter(({ kind }) => kind === 'bank') ?? []
  const actions = bank && (
    <>
      {accounts.length > 1 && (
        <div>
          <Select
            aria-label="Compte bancaire"
            options={namedOptions(accounts)}
            value={url.get('account') ?? bank.accountId}
            onChange={(account) => setUrl({ account, page: undefined })}
          />
        </div>
      )}
      <PeriodSelect
        periods={bank.periods}
        value={url.get('period') ?? bank.periodId}
        onChange={(period) => setUrl({ period, page: undefined })}
      />
      <Button kind="primary" icon={Upload} onClick={() => setImporting(true)}>
        Importer un relevé
      </Button>
    </>
  )

  return (
    <Page title="Relevés bancaires" actions={actions}>
      <Loaded query={query} failure={LOAD_FAILURE}>
        {(loaded) => (
          <>
            <GapCard bank={loaded} />
            <Tabs label="Relevés bancaires" tabs={tabs} />
            <current.View key={`${loaded.accountId} ${loaded.periodId}`} bank={loaded} />
          </>
        )}
      </Loaded>
      {bank && importing && (
        <ImportDialog
          bank={bank}
          onClose={() => setImporting(false)}
          onImported={(period) => setUrl({ period, view: undefined, status: undefined, q: undefined, page: undefined })}
        />
      )}
    </Page>
  )
}
