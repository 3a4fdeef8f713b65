import { Pencil } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { Link } from 'react-router-dom'
import * as z from 'zod'
import { balanceInput, type Gap, type Reconciliation } from '#shared/money/bank/statements'
import { balanceCents, typedEuros } from '#shared/money/money-fields'
import { formatDate, parisDate } from '#shared/platform/format'
import { formatEuros } from '#shared/platform/money'
import { ADMIN_PATHS } from '#shared/platform/paths'
import { useWrite } from '../../../lib/queries'
import { useNow } from '../../../lib/store'
import { Button } from '../../../ui/button'
import { Dialog } from '../../../ui/dialog'
import { DialogActions, Form, useSchemaForm } from '../../../ui/form'
import { TextField } from '../../../ui/inputs'
import { SignedAmount } from '../../../ui/money/amounts'
import { MoneyField } from '../../../ui/money/money-field'
import { toast } from '../../../ui/states'

const typedBalance = z.object({ date: balanceInput.shape.date, amountCents: typedEuros(balanceCents) })

function BalanceDialog({ accountId, onClose }: { accountId: string; onClose: () => void }): ReactNode {
  const save = useWrite('PUT /api/bank/balance')
  const form = useSchemaForm(typedBalance, { date: parisDate(useNow()), amountCents: '' })
  return (
    <Dialog title="Solde indiqué par la banque" onClose={onClose}>
      <Form
        form={form}
        failure="Une erreur est survenue lors de l'enregistrement du solde"
        actions={<DialogActions onCancel={onClose}>Enregistrer</DialogActions>}
        onSubmit={async (balance) => {
          await save({ body: { ...balance, accountId } })
          toast('Solde enregistré')
          onClose()
        }}
      >
        <div className="pair">
          <TextField name="date" label="Au soir du" type="date" hint="Le solde le plus récent de la période compte." />
          <MoneyField name="amountCents" label="Solde" />
        </div>
      </Form>
    </Dialog>
  )
}

function Figures({ gap, periodId }: { gap: Gap; periodId: string }): ReactNode {
  const causes: [key: string, cents: number, label: ReactNode][] = [
    ['lines', gap.notInBooksCents, 'Lignes du relevé pas encore rapprochées'],
    ['entries', gap.notAtBankCents, 'Écritures pas encore vues sur un relevé'],
    [
      'rest',
      gap.unexplainedCents,
      <>
        Inexpliqué : vérifiez le{' '}
        <Link to={`${ADMIN_PATHS.accounting}/accounts?period=${periodId}`}>solde de départ</Link>, les lignes écartées,
        et qu'aucun relevé ne manque
      </>,
    ],
  ]
  const shown = gap.gapCents === 0 ? [] : causes.filter(([, cents]) => cents !== 0)
  return (
    <>
      <dl className="bank-figures">
        <div>
          <dt className="muted small">En banque</dt>
          <dd>{formatEuros(gap.bankCents)}</dd>
        </div>
        <div>
          <dt className="muted small">En comptabilité</dt>
          <dd>{formatEuros(gap.booksCents)}</dd>
        </div>
        <div data-tone={gap.gapCents === 0 ? 'green' : 'red'}>
          <dt className="muted small">Écart</dt>
          <dd>{formatEuros(gap.gapCents)}</dd>
        </div>
      </dl>
      {shown.length > 0 && (
        <ul className="lined small" aria-label="D'où vient l'écart">
          {shown.map(([key, cents, label]) => (
            <li key={key} className="bank-movement">
              <span>{label}</span>
              <SignedAmount cents={cents} />
            </li>
          ))}
        </ul>
      )}
    </>
  )
}

export function GapCard({ bank: { gap, accountId, periodId } }: { bank: Reconciliation }): ReactNode {
  const [typing, setTyping] = useState(false)
  return (
    <section className="card stack tight" aria-label="Soldes">
      <div className="row spread">
        <h2>{gap ? `Soldes au ${formatDate(gap.date)}` : 'Soldes'}</h2>
        <Button kind="quiet" icon={Pencil} onClick={() => setTyping(true)}>
          Saisir le solde
        </Button>
      </div>
      {gap ? (
        <Figures gap={gap} periodId={periodId} />
      ) : (
        <p className="muted">
          Importez un relevé qui donne le solde du compte, ou saisissez-le, pour le comparer à celui de la comptabilité.
        </p>
      )}
      {typing && <BalanceDialog accountId={accountId} onClose={() => setTyping(false)} />}
    </section>
  )
}
