import { Pencil, Plus } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { clubBankInput } from '#shared/money/claims/bank-details'
import type { ClubAccount } from '#shared/money/claims/transfers'
import { formatIban } from '#shared/platform/money'
import { useClub, useWrite } from '../../../../lib/queries'
import { Button } from '../../../../ui/button'
import { Dialog } from '../../../../ui/dialog'
import { DialogActions, Form, useSchemaForm } from '../../../../ui/form'
import { TextField } from '../../../../ui/inputs'
import { toast } from '../../../../ui/states'
import { BankFields, SAVE_FAILURE } from './bank-fields'

export function ClubAccounts({ accounts }: { accounts: ClubAccount[] }): ReactNode {
  const [editedId, setEditedId] = useState<string>()
  const edited = accounts.find(({ id }) => id === editedId)
  return (
    <section className="card stack">
      <h2>Coordonnées bancaires du club</h2>
      {accounts.map(({ id, name, details }) => {
        const action = details ? "Modifier l'IBAN" : "Saisir l'IBAN"
        return (
          <div key={id} className="row spread">
            <div>
              <p>{details ? `${name} : ${details.holder}` : name}</p>
              <p className="muted">
                {details
                  ? formatIban(details.iban)
                  : 'Son IBAN sert aux virements, aux factures et aux remises de chèques.'}
              </p>
            </div>
            <Button icon={details ? Pencil : Plus} aria-label={`${action} : ${name}`} onClick={() => setEditedId(id)}>
              {action}
            </Button>
          </div>
        )
      })}
      {edited && <Edit account={edited} onClose={() => setEditedId(undefined)} />}
    </section>
  )
}

function Edit({ account, onClose }: { account: ClubAccount; onClose: () => void }): ReactNode {
  const save = useWrite('PUT /api/transfers/accounts/{id}')
  const [opened] = useState(account)
  const clubName = useClub()?.name
  const { holder = clubName ?? '', iban = '', bic } = account.details ?? {}
  const form = useSchemaForm(clubBankInput, { holder, iban: formatIban(iban), bic: bic ?? '' })
  return (
    <Dialog title={`Compte « ${account.name} »`} onClose={onClose}>
      <Form
        form={form}
        failure={SAVE_FAILURE}
        actions={<DialogActions onCancel={onClose}>Enregistrer</DialogActions>}
        onSubmit={async (details, { overwrite }) => {
          await save({
            params: { id: account.id },
            body: { ...details, version: (overwrite ? account : opened).version },
          })
          toast('Coordonnées bancaires enregistrées')
          onClose()
        }}
      >
        <BankFields />
        <TextField name="bic" label="BIC (facultatif)" autoComplete="off" />
      </Form>
    </Dialog>
  )
}
