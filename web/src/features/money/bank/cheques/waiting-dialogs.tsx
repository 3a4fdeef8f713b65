import { useState, type ReactNode } from 'react'
import { CHEQUES_PER_SLIP, depositInput, type DepositView, type WaitingCheque } from '#shared/money/bank/deposits'
import { chequeInput } from '#shared/money/money-fields'
import { parisDate, plural } from '#shared/platform/format'
import { formatEuros } from '#shared/platform/money'
import { useWrite } from '../../../../lib/queries'
import { useNow } from '../../../../lib/store'
import { Dialog } from '../../../../ui/dialog'
import { DialogActions, Form, useSchemaForm } from '../../../../ui/form'
import { TextField } from '../../../../ui/inputs'
import { AccountChoice } from '../../../../ui/money/account-choice'
import { chequeDraft, ChequeFields } from '../../../../ui/money/cheque-fields'
import { Banner, toast } from '../../../../ui/states'
import { SlipDownload } from './slip-download'
import { tally } from './words'

interface DepositProps {
  cheques: WaitingCheque[]
  accounts: { id: string; name: string }[]
  onClose: () => void
}

const typedDeposit = depositInput.omit({ chequeIds: true })

export function DepositDialog({ cheques: ticked, accounts, onClose }: DepositProps): ReactNode {
  const create = useWrite('POST /api/deposits')
  const today = parisDate(useNow())
  const form = useSchemaForm(typedDeposit, { date: today, accountId: 'bank' })
  const [made, setMade] = useState<DepositView>()
  const cheques = ticked.slice(0, CHEQUES_PER_SLIP)
  const early = cheques.filter(({ cashOn }) => cashOn.slice(0, 7) > today.slice(0, 7))

  if (made)
    return (
      <Dialog title={`Bordereau ${made.reference}`} onClose={onClose}>
        <Banner kind="success">
          <p>La remise est inscrite en comptabilité&nbsp;: {tally(made.cheques)}.</p>
        </Banner>
        <p>Signez chaque chèque au dos, et joignez-leur le bordereau.</p>
        <SlipDownload deposit={made} />
      </Dialog>
    )

  return (
    <Dialog title="Remettre en banque" onClose={onClose}>
      <p>
        <strong>{tally(cheques)}</strong>
      </p>
      {ticked.length > cheques.length && (
        <Banner kind="info">
          <p>Un bordereau compte au plus {CHEQUES_PER_SLIP} chèques : les autres restent cochés pour le suivant.</p>
        </Banner>
      )}
      {early.length > 0 && (
        <Banner kind="warning">
          <p>{plural(early.length, 'chèque était prévu', 'chèques étaient prévus')} pour un mois à venir.</p>
        </Banner>
      )}
      <Form
        form={form}
        failure="Une erreur est survenue lors de la création du bordereau"
        actions={<DialogActions onCancel={onClose}>Valider la remise</DialogActions>}
        onSubmit={async (typed) =>
          setMade(await create({ body: { ...typed, chequeIds: cheques.map(({ id }) => id) } }))
        }
      >
        <TextField name="date" label="Date de la remise" type="date" />
        <AccountChoice label="Compte à créditer" accounts={accounts} />
      </Form>
    </Dialog>
  )
}

export function ChequeDialog({ cheque, onClose }: { cheque: WaitingCheque; onClose: () => void }): ReactNode {
  const save = useWrite('PUT /api/cheques/{id}')
  const [opened] = useState(cheque)
  const form = useSchemaForm(chequeInput, chequeDraft(cheque))
  return (
    <Dialog title="Modifier le chèque" onClose={onClose}>
      <p>
        <strong>{formatEuros(cheque.amountCents)}</strong>, {cheque.description}
      </p>
      <Form
        form={form}
        failure="Une erreur est survenue lors de l'enregistrement du chèque"
        actions={<DialogActions onCancel={onClose}>Enregistrer</DialogActions>}
        onSubmit={async (details, { overwrite }) => {
          await save({
            params: { id: cheque.id },
            body: { ...details, version: (overwrite ? cheque : opened).version },
          })
          toast('Chèque enregistré')
          onClose()
        }}
      >
        <ChequeFields prefix="" />
        <TextField name="cashOn" label="À encaisser le" type="date" />
      </Form>
    </Dialog>
  )
}
