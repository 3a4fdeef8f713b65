import { useState, type ReactNode } from 'react'
import { childInput, type Relative } from '#shared/families'
import { isSamePerson } from '#shared/family-rules'
import { GENDER_LABELS } from '#shared/genders'
import { useWrite } from '../../lib/queries'
import { SelectField } from '../../ui/choices'
import { Dialog } from '../../ui/dialog'
import { DialogActions, Form, useSchemaForm } from '../../ui/form'
import { BirthDateField, NameFields } from '../../ui/people/profile-fields'
import { toOptions } from '../../ui/select'
import { toast } from '../../ui/toast'

export function AddChild({ family, onClose }: { family: Relative[]; onClose: () => void }): ReactNode {
  const add = useWrite('POST /api/me/members')
  // As on opening, so that a request whose reply was lost can be sent again.
  const [known] = useState(family)
  const schema = childInput.refine(
    (child) => !known.some((member) => member.birthDate && isSamePerson(member, child)),
    {
      path: ['firstName'],
      error: 'Cette personne fait déjà partie de votre famille',
    },
  )
  const form = useSchemaForm(schema, { firstName: '', lastName: known[0]?.lastName ?? '', birthDate: '', gender: '' })

  return (
    <Dialog title="Ajouter un enfant" onClose={onClose}>
      <Form
        form={form}
        onSubmit={async (body) => {
          await add({ body })
          toast(`${body.firstName} fait partie de votre famille`)
          onClose()
        }}
        failure="Une erreur est survenue lors de l'ajout de l'enfant"
        actions={<DialogActions onCancel={onClose}>Ajouter</DialogActions>}
      >
        <NameFields />
        <BirthDateField />
        <SelectField name="gender" label="Genre" placeholder="Choisir" options={toOptions(GENDER_LABELS)} />
        <p className="muted small">Les autres membres ne voient pas le nom d'un mineur.</p>
      </Form>
    </Dialog>
  )
}
