import { Pencil, Plus, Trash2 } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { bankDetailsInput, type BankDetails } from '#shared/money/claims/bank-details'
import { formatIban } from '#shared/platform/money'
import { useWrite, type Loadable } from '../../../../lib/queries'
import { Button } from '../../../../ui/button'
import { Confirm, Dialog } from '../../../../ui/dialog'
import { DialogActions, Form, useSchemaForm } from '../../../../ui/form'
import { Loaded, Skeleton, toast } from '../../../../ui/states'
import { BankFields, SAVE_FAILURE } from './bank-fields'

export function MyBankDetails({ query }: { query: Loadable<BankDetails | null> }): ReactNode {
  const [open, setOpen] = useState<'edit' | 'remove'>()
  const close = (): void => setOpen(undefined)
  return (
    <section className="card stack">
      <h2>Mes coordonnées bancaires</h2>
      <Loaded
        query={query}
        failure="Une erreur est survenue lors du chargement de vos coordonnées bancaires."
        skeleton={<Skeleton count={1} height="3rem" />}
      >
        {(details) => (
          <div className="row spread">
            {details ? (
              <div>
                <p>{details.holder}</p>
                <p className="muted">{formatIban(details.iban)}</p>
              </div>
            ) : (
              <p className="muted">Donnez votre IBAN pour être remboursé par virement.</p>
            )}
            <div className="row">
              <Button icon={details ? Pencil : Plus} onClick={() => setOpen('edit')}>
                {details ? "Modifier l'IBAN" : 'Ajouter mon IBAN'}
              </Button>
              {details && (
                <Button kind="quiet" icon={Trash2} onClick={() => setOpen('remove')}>
                  Supprimer l'IBAN
                </Button>
              )}
            </div>
          </div>
        )}
      </Loaded>
      {open === 'edit' && <Edit details={query.data ?? undefined} onClose={close} />}
      {open === 'remove' && <Remove onClose={close} />}
    </section>
  )
}

function Edit({ details, onClose }: { details?: BankDetails; onClose: () => void }): ReactNode {
  const save = useWrite('PUT /api/me/bank-details')
  const form = useSchemaForm(bankDetailsInput, { holder: details?.holder ?? '', iban: formatIban(details?.iban ?? '') })
  return (
    <Dialog title="Mes coordonnées bancaires" onClose={onClose}>
      <p className="muted">
        Seuls vous, le trésorier et les administrateurs les voient. Tout changement vous est signalé par email.
      </p>
      <Form
        form={form}
        failure={SAVE_FAILURE}
        actions={<DialogActions onCancel={onClose}>Enregistrer</DialogActions>}
        onSubmit={async (body) => {
          await save({ body })
          toast('Coordonnées bancaires enregistrées')
          onClose()
        }}
      >
        <BankFields />
      </Form>
    </Dialog>
  )
}

function Remove({ onClose }: { onClose: () => void }): ReactNode {
  const remove = useWrite('DELETE /api/me/bank-details')
  return (
    <Confirm
      title="Supprimer votre IBAN ?"
      action="Supprimer"
      failure="Une erreur est survenue lors de la suppression"
      onClose={onClose}
      onConfirm={async () => {
        await remove()
        toast('Coordonnées bancaires supprimées')
        onClose()
      }}
    >
      <p>
        Le club ne pourra plus vous rembourser par virement. Un virement déjà remis à la banque sera tout de même
        effectué.
      </p>
    </Confirm>
  )
}
