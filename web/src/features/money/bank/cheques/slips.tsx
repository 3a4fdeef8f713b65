import { Eye, Landmark } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { DepositView } from '#shared/money/bank/deposits'
import { plural } from '#shared/platform/format'
import { useList } from '../../../../lib/queries'
import { Button } from '../../../../ui/button'
import { DataList, type Column } from '../../../../ui/data-list/data-list'
import { useHistory } from '../../../../ui/data-list/history'
import { Badge, Empty, type Tone } from '../../../../ui/states'
import { SlipDialog } from './slip-dialog'
import { detailsOf, nameOf } from './words'

function statusOf({ isCancelled, cheques }: DepositView): { label: string; tone?: Tone } {
  if (isCancelled) return { label: 'Annulé' }
  const { length } = cheques.filter(({ bouncedOn }) => bouncedOn)
  return length > 0 ? { label: plural(length, 'impayé'), tone: 'red' } : { label: 'Remis', tone: 'green' }
}

const COLUMNS: Column<DepositView>[] = [
  { key: 'reference', label: 'Bordereau', value: ({ reference }) => reference },
  { key: 'date', label: 'Date', type: 'date', value: ({ date }) => date },
  { key: 'account', label: 'Compte', only: 'desktop', value: ({ accountName }) => accountName },
  { key: 'count', label: 'Chèques', type: 'number', value: ({ cheques }) => cheques.length },
  { key: 'total', label: 'Montant', type: 'money', value: ({ totalCents }) => totalCents },
  {
    key: 'status',
    label: 'Statut',
    value: (deposit) => statusOf(deposit).label,
    render: (deposit) => <Badge tone={statusOf(deposit).tone}>{statusOf(deposit).label}</Badge>,
  },
  {
    key: 'cheques',
    label: 'Détail',
    only: 'export',
    value: ({ cheques }) => cheques.map((cheque) => `${nameOf(cheque)} ${detailsOf(cheque)}`.trim()).join(', '),
  },
]

export function Slips(): ReactNode {
  const { since, filter } = useHistory()
  const query = useList('GET /api/deposits', { query: { since } })
  const [openId, setOpenId] = useState<string>()
  const open = query.data?.find(({ id }) => id === openId)
  return (
    <>
      <p className="muted">
        La banque a rejeté un chèque ? Cherchez son émetteur ou son numéro, et ouvrez son bordereau.
      </p>
      <DataList
        name="Bordereaux de remise"
        query={query}
        failure="Une erreur est survenue lors du chargement des bordereaux."
        columns={COLUMNS}
        search="Rechercher un émetteur, un numéro"
        filters={[filter]}
        actions={({ id, reference }) => (
          <Button kind="quiet" icon={Eye} aria-label={`Ouvrir ${reference}`} onClick={() => setOpenId(id)}>
            Ouvrir
          </Button>
        )}
        empty={
          <Empty icon={Landmark} title="Aucun bordereau">
            Cochez des chèques à remettre pour créer le premier.
          </Empty>
        }
      />
      {open && <SlipDialog deposit={open} onClose={() => setOpenId(undefined)} />}
    </>
  )
}
