import { Check, EyeOff, Landmark, Link2, Plus, Undo2 } from 'lucide-react'
import { useState, type ComponentType, type ReactNode } from 'react'
import { CANDIDATE_KINDS, LINE_STATUSES, type Reconciliation, type StatementLine } from '#shared/money/bank/statements'
import { formatDate, plural } from '#shared/platform/format'
import { formatEuros } from '#shared/platform/money'
import { useAction, useWrite } from '../../../lib/queries'
import { Button, IconButton } from '../../../ui/button'
import { toOptions } from '../../../ui/control'
import { DataList, type Column, type Filter } from '../../../ui/data-list/data-list'
import { SignedAmount } from '../../../ui/money/amounts'
import { Badge, Empty, ErrorBanner, toast } from '../../../ui/states'
import { LOAD_FAILURE, proposedFor, useBank, type LineDialogProps } from './bank'
import { EntryDialog } from './entry-dialog'
import { MatchDialog, UnmatchDialog } from './match-dialogs'
import { SureMatches } from './sure-matches'

const summaryOf = ({ matchedWith: [first = '', ...others] }: StatementLine): string =>
  others.length > 0 ? `${first}, et ${others.length} de plus` : first

function Standing({ bank, line }: { bank: Reconciliation; line: StatementLine }): ReactNode {
  const candidate = proposedFor(bank, line)
  const { status, leftCents, amountCents, proposal } = line
  const isSure = proposal?.isSure
  return (
    <div className="bank-standing">
      {candidate ? (
        <Badge tone={isSure ? 'lime' : 'blue'}>{isSure ? 'Proposition sûre' : 'À vérifier'}</Badge>
      ) : (
        <Badge tone={({ unmatched: 'yellow', matched: 'green', ignored: 'neutral' } as const)[status]}>
          {LINE_STATUSES[status]}
        </Badge>
      )}
      {status === 'unmatched' && leftCents !== amountCents && <p className="small">Reste {formatEuros(leftCents)}</p>}
      {line.chequeIds && (
        <p className="small">
          {line.chequeIds.length > 0
            ? `${plural(line.chequeIds.length, 'chèque')} en attente pour ce montant`
            : 'Des chèques attendent leur remise'}
        </p>
      )}
      {candidate ? (
        <p className="small">
          {candidate.label}{' '}
          <span className="muted">
            ({CANDIDATE_KINDS[candidate.kind].toLowerCase()}, {formatDate(candidate.date)})
          </span>
        </p>
      ) : (
        <p className="muted small">{summaryOf(line)}</p>
      )}
    </div>
  )
}

const columnsOf = (bank: Reconciliation): Column<StatementLine>[] => [
  { key: 'label', label: 'Libellé', value: ({ label }) => label || 'Sans libellé' },
  { key: 'date', label: 'Date', type: 'date', value: ({ date }) => date },
  {
    key: 'amount',
    label: 'Montant',
    type: 'money',
    value: ({ amountCents }) => amountCents,
    render: ({ amountCents }) => <SignedAmount cents={amountCents} />,
  },
  {
    key: 'status',
    label: 'État',
    value: ({ status }) => LINE_STATUSES[status],
    render: (line) => <Standing bank={bank} line={line} />,
  },
  { key: 'entries', label: 'Écritures', only: 'export', value: ({ matchedWith }) => matchedWith.join(' ; ') },
]

const STATUS_FILTER: Filter<StatementLine> = {
  key: 'status',
  label: 'État',
  all: 'Toutes les lignes',
  options: toOptions(LINE_STATUSES),
  test: (line, status) => line.status === status,
}

/** What is left to do comes first. */
const rank = ({ status }: StatementLine): number => Number(status !== 'unmatched')

export function Lines({ bank }: { bank: Reconciliation }): ReactNode {
  const query = useBank(({ lines }) => lines.toReversed().toSorted((a, b) => rank(a) - rank(b)))
  const [open, setOpen] = useState<{ line: StatementLine; Dialog: ComponentType<LineDialogProps> }>()
  const [match, ignore] = [useWrite('PUT /api/bank/lines/{id}/match'), useWrite('PUT /api/bank/lines/{id}/ignored')]
  const action = useAction(async (write: () => Promise<unknown>, done: string) => {
    await write()
    toast(done)
  })

  function actionsOf(line: StatementLine): ReactNode {
    const { id, label, status, leftCents, amountCents } = line
    const ids = proposedFor(bank, line)?.ids
    const opening = (Dialog: ComponentType<LineDialogProps>) => () => setOpen({ line, Dialog })
    const setting = (ignored: boolean) => () =>
      void action.run(() => ignore({ params: { id }, body: { ignored } }), ignored ? 'Ligne écartée' : 'Ligne reprise')
    const undo = (
      <IconButton icon={Undo2} label={`Annuler le rapprochement de ${label}`} onClick={opening(UnmatchDialog)} />
    )
    if (status === 'matched') return undo
    if (status === 'ignored') return <IconButton icon={Undo2} label={`Reprendre ${label}`} onClick={setting(false)} />
    return (
      <>
        {ids && (
          <Button
            kind="quiet"
            icon={Check}
            aria-label={`Accepter la proposition pour ${label}`}
            onClick={() => void action.run(() => match({ params: { id }, body: { ids } }), 'Ligne rapprochée')}
          >
            Accepter
          </Button>
        )}
        {ids ? (
          <IconButton icon={Plus} label={`Saisir l'écriture de ${label}`} onClick={opening(EntryDialog)} />
        ) : (
          <Button kind="quiet" icon={Plus} aria-label={`Saisir l'écriture de ${label}`} onClick={opening(EntryDialog)}>
            Saisir
          </Button>
        )}
        <IconButton icon={Link2} label={`Rapprocher ${label}`} onClick={opening(MatchDialog)} />
        {leftCents === amountCents ? (
          <IconButton icon={EyeOff} label={`Écarter ${label}`} onClick={setting(true)} />
        ) : (
          undo
        )}
      </>
    )
  }

  const left = bank.lines.filter(({ status }) => status === 'unmatched').length
  return (
    <div className="stack">
      {bank.lines.length > 0 && (
        <p className="muted">
          {left === 0 ? 'Tout est rapproché.' : `${plural(left, 'ligne')} à rapprocher, sur ${bank.lines.length}.`}
        </p>
      )}
      <ErrorBanner error={action.error} failure="Une erreur est survenue lors de la modification de la ligne" />
      <DataList
        name="Lignes de relevé"
        query={query}
        failure={LOAD_FAILURE}
        columns={columnsOf(bank)}
        search="Rechercher un libellé"
        filters={[STATUS_FILTER]}
        actions={actionsOf}
        bulk={(lines) => <SureMatches bank={bank} lines={lines} />}
        empty={
          <Empty icon={Landmark} title="Aucun relevé pour cette période">
            Téléchargez les opérations sur le site de la banque, en CSV ou en OFX, puis importez le fichier.
          </Empty>
        }
      />
      {open && <open.Dialog bank={bank} line={open.line} onClose={() => setOpen(undefined)} />}
    </div>
  )
}
