import type { ReactNode } from 'react'
import { useWatch } from 'react-hook-form'
import * as z from 'zod'
import { invitation, INVITATION_DAYS } from '#shared/people/accounts/accounts'
import { memberInput } from '#shared/people/members/members'
import { useWrite } from '../../../lib/queries'
import { Dialog } from '../../../ui/dialog'
import { DialogActions, Form, useSchemaForm } from '../../../ui/form'
import { RadioField, TextField } from '../../../ui/inputs'
import { BirthDateField, NameFields } from '../../../ui/people/profile-fields'
import { toast } from '../../../ui/states'
import { NotedEmailField } from './contacts-field'
import { RolesField } from './roles-field'

const newUser = z.discriminatedUnion('access', [
  invitation.extend({ access: z.literal('invited') }),
  memberInput.extend({ access: z.literal('none') }),
])

const ACCESS = [
  { value: 'invited', label: 'Inviter par email' },
  { value: 'none', label: 'Sans compte (un enfant, ou une personne sans email)' },
]

const BLANK = { access: 'invited' as const, firstName: '', lastName: '', email: '', roles: [], birthDate: '' }

export function AddUser({ onClose }: { onClose: () => void }): ReactNode {
  const invite = useWrite('POST /api/accounts')
  const add = useWrite('POST /api/members')
  const form = useSchemaForm(newUser, BLANK)
  const invited = useWatch({ control: form.control, name: 'access' }) === 'invited'

  async function save(body: z.output<typeof newUser>): Promise<void> {
    await (body.access === 'invited' ? invite({ body }) : add({ body }))
    toast(body.access === 'invited' ? 'Invitation envoyée' : 'Membre ajouté')
    onClose()
  }

  return (
    <Dialog title="Ajouter un utilisateur" onClose={onClose}>
      <Form
        form={form}
        onSubmit={save}
        failure="Une erreur est survenue lors de l'ajout de l'utilisateur"
        actions={<DialogActions onCancel={onClose}>{invited ? 'Inviter' : 'Ajouter'}</DialogActions>}
      >
        <RadioField name="access" label="Accès au site" options={ACCESS} />
        <NameFields />
        {invited && (
          <>
            <TextField
              name="email"
              label="Email"
              type="email"
              autoComplete="off"
              hint={`Un mot de passe provisoire y sera envoyé, valable ${INVITATION_DAYS} jours.`}
            />
            <RolesField />
          </>
        )}
        <BirthDateField />
        {!invited && <NotedEmailField />}
        {invited && (
          <p className="muted small">
            La date est facultative. Sans date ni rôle, les autres membres verront «&nbsp;Jeune du club&nbsp;» à la
            place du nom.
          </p>
        )}
      </Form>
    </Dialog>
  )
}
