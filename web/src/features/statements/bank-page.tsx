import { Upload } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { Navigate } from 'react-router-dom'
import type { Reconciliation } from '#shared/statements'
import { hasCode } from '../../lib/errors'
import { useUrlState } from '../../lib/url-state'
import { Button } from '../../ui/button'
import { PeriodSelect } from '../../ui/money/period-select'
import { Page } from '../../ui/page'
import { namedOptions, Select } from '../../ui/select'
import { Loaded } from '../../ui/states'
import { Tabs } from '../../ui/tabs'
import { AwaitedEntries } from './awaited-entries'
import { LOAD_FAILURE, useBank } from './bank'
import { GapCard } from './gap-card'
import { ImportDialog } from './import-dialog'
import { Imports } from './imports'
import { Lines } from './lines'
import './statements.css'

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
