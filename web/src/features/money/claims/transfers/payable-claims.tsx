import { FileOutput, ReceiptEuro } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { transferFileInput, type ClubAccount, type PayableClaim } from '#shared/money/claims/transfers'
import { formatDate, parisDate } from '#shared/platform/format'
import { formatIban } from '#shared/platform/money'
import { useWrite, type Loadable } from '../../../../lib/queries'
import { useNow } from '../../../../lib/store'
import { Button } from '../../../../ui/button'
import { DataList, type Column } from '../../../../ui/data-list/data-list'
import { Tick, TickAll, useTicks, type Ticks } from '../../../../ui/data-list/ticks'
import { Dialog } from '../../../../ui/dialog'
import { DialogActions, Form, useSchemaForm } from '../../../../ui/form'
import { TextField } from '../../../../ui/inputs'
import { AccountChoice } from '../../../../ui/money/account-choice'
import { MemberIconLink, MemberLink } from '../../../../ui/people/member-link'
import { Badge, Empty } from '../../../../ui/states'
import { tally } from './words'

/** Sent again to the same account, it would probably be refused again. */
const needsChecking = ({ refusal, payee }: PayableClaim): boolean =>
  Boolean(refusal && payee && payee.changedAt <= refusal.preparedAt)

function Payee({ payee }: Pick<PayableClaim, 'payee'>): ReactNode {
  if (!payee) return <Badge tone="yellow">IBAN manquant</Badge>
  return (
    <>
      <p>{formatIban(payee.iban)}</p>
      <p className="muted small">
        {payee.holder}, saisi le {formatDate(payee.changedAt)}
      </p>
    </>
  )
}

const columnsWith = (ticks: Ticks<PayableClaim>): Column<PayableClaim>[] => [
  {
    key: 'member',
    label: 'Membre',
    value: ({ memberName }) => memberName,
    render: (claim) =>
      claim.payee ? (
        <div className="row">
          <Tick ticks={ticks} row={claim}>
            {claim.memberName}
          </Tick>
          <MemberIconLink id={claim.memberId} name={claim.memberName} />
        </div>
      ) : (
        <MemberLink id={claim.memberId}>{claim.memberName}</MemberLink>
      ),
  },
  { key: 'description', label: 'Dépense', value: ({ description }) => description },
  {
    key: 'payee',
    label: 'Compte',
    value: ({ payee }) => payee?.holder,
    render: ({ payee, refusal }) => (
      <>
        <Payee payee={payee} />
        {refusal && <Badge tone="red">Refusé dans {refusal.reference}</Badge>}
      </>
    ),
  },
  { key: 'amount', label: 'Montant', type: 'money', value: ({ amountCents }) => amountCents },
]

interface Props {
  /** Those whose IBAN is known. */
  accounts: ClubAccount[]
  onCreated: (id: string) => void
}

export function PayableClaims({ query, accounts, onCreated }: Props & { query: Loadable<PayableClaim[]> }): ReactNode {
  const payable = query.data?.filter(({ payee }) => payee) ?? []
  const ticks = useTicks(payable)
  const [creating, setCreating] = useState<PayableClaim[]>()
  const hint =
    accounts.length === 0
      ? "Saisissez d'abord l'IBAN du club."
      : ticks.rows.length === 0 && 'Cochez les notes à rembourser.'

  return (
    <section className="stack">
      <div className="row spread">
        <h2>À rembourser</h2>
        <TickAll ticks={ticks} rows={payable.filter((claim) => !needsChecking(claim))} />
      </div>
      {payable.some(needsChecking) && (
        <p className="muted">
          «&nbsp;Tout cocher&nbsp;» laisse de côté un virement refusé tant que le membre n'a pas corrigé ses
          coordonnées.
        </p>
      )}
      {payable.length < (query.data?.length ?? 0) && (
        <p className="muted">Chaque membre donne lui-même son IBAN, sur la page de ses notes de frais.</p>
      )}
      <DataList
        name="Notes de frais à rembourser"
        query={query}
        failure="Une erreur est survenue lors du chargement des notes de frais."
        columns={columnsWith(ticks)}
        exportable={false}
        prefix="claims-"
        empty={
          <Empty icon={ReceiptEuro} title="Rien à rembourser">
            Les notes de frais arrivent ici une fois approuvées.
          </Empty>
        }
      />
      {payable.length > 0 && (
        <div className="card row spread ticked-bar">
          <p aria-live="polite">{hint || tally(ticks.rows)}</p>
          <Button kind="primary" icon={FileOutput} disabled={Boolean(hint)} onClick={() => setCreating(ticks.rows)}>
            Préparer les virements
          </Button>
        </div>
      )}
      {creating && (
        <Create claims={creating} accounts={accounts} onCreated={onCreated} onClose={() => setCreating(undefined)} />
      )}
    </section>
  )
}

const typedFile = transferFileInput.omit({ claimIds: true })

function Create({
  claims,
  accounts,
  onCreated,
  onClose,
}: Props & { claims: PayableClaim[]; onClose: () => void }): ReactNode {
  const create = useWrite('POST /api/transfers')
  const today = parisDate(useNow())
  const form = useSchemaForm(typedFile, { executionDate: today, accountId: accounts[0]?.id })
  return (
    <Dialog title="Préparer les virements" onClose={onClose}>
      <p>
        <strong>{tally(claims)}</strong>
      </p>
      <Form
        form={form}
        failure="Une erreur est survenue lors de la création du fichier"
        actions={<DialogActions onCancel={onClose}>Créer le fichier</DialogActions>}
        onSubmit={async (typed) => {
          const { id } = await create({ body: { ...typed, claimIds: claims.map((claim) => claim.id) } })
          onClose()
          onCreated(id)
        }}
      >
        <TextField name="executionDate" label="Date d'exécution" type="date" min={today} />
        <AccountChoice label="Compte à débiter" accounts={accounts} />
      </Form>
    </Dialog>
  )
}
