import { useState, type ReactNode } from 'react'
import { withPostalRule } from '#shared/people/members/addresses'
import { memberEdit, type MemberEdit, type User } from '#shared/people/members/members'
import { useWrite } from '../../../lib/queries'
import { Dialog } from '../../../ui/dialog'
import { DialogActions, Form, useSchemaForm } from '../../../ui/form'
import { NameFields, PersonalFields } from '../../../ui/people/profile-fields'
import { toast } from '../../../ui/states'
import { BLANK_CONTACT, ContactsField, NotedEmailField } from './contacts-field'
import { RolesField } from './roles-field'

const BLANK = { birthDate: '', gender: '', phone: '', address: '', postalCode: '', city: '', country: '', email: '' }

export function EditUser({ user, onClose }: { user: User; onClose: () => void }): ReactNode {
  const edit = useWrite('PUT /api/members/{id}')
  const contacts = (user.contacts ?? []).map((contact) => ({ ...BLANK_CONTACT, ...contact }))
  const form = useSchemaForm(withPostalRule(memberEdit), { ...BLANK, ...user, contacts, roles: user.account?.roles })
  const [opened] = useState(user.version)

  async function save(values: MemberEdit, { overwrite }: { overwrite: boolean }): Promise<void> {
    await edit({ params: { id: user.id }, body: { ...values, version: overwrite ? user.version : opened } })
    toast('Utilisateur enregistré')
    onClose()
  }

  return (
    <Dialog title="Modifier l'utilisateur" onClose={onClose}>
      <Form
        form={form}
        onSubmit={save}
        failure="Une erreur est survenue lors de la sauvegarde de l'utilisateur"
        actions={<DialogActions onCancel={onClose}>Enregistrer</DialogActions>}
      >
        <NameFields />
        {user.account ? (
          <RolesField />
        ) : (
          <p className="muted small">
            Ce membre n'a pas de compte, et ne peut donc pas avoir de rôle : invitez-le avec «&nbsp;Gérer le
            compte&nbsp;».
          </p>
        )}
        <PersonalFields />
        {(!user.account || user.email) && <NotedEmailField />}
        <ContactsField />
      </Form>
    </Dialog>
  )
}
