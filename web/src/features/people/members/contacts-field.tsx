import { Plus, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { useFieldArray } from 'react-hook-form'
import { MAX_CONTACTS } from '#shared/people/members/family-rules'
import { Button, IconButton } from '../../../ui/button'
import { TextField } from '../../../ui/inputs'

export const BLANK_CONTACT = { name: '', email: '', phone: '' }

export function NotedEmailField(): ReactNode {
  return (
    <TextField
      name="email"
      label="Email"
      type="email"
      autoComplete="off"
      hint="Facultatif : le sien ou celui d'un parent. Le compte qui a ou aura cette adresse pourra agir pour ce membre."
    />
  )
}

export function ContactsField(): ReactNode {
  const { fields, append, remove } = useFieldArray({ name: 'contacts' })
  return (
    <>
      {fields.map(({ id }, index) => (
        <div key={id} className="user-section stack tight" role="group" aria-label={`Contact ${index + 1}`}>
          <div className="row spread">
            <h3>Contact {index + 1}</h3>
            <IconButton icon={Trash2} label={`Retirer le contact ${index + 1}`} onClick={() => remove(index)} />
          </div>
          <div className="pair">
            <TextField name={`contacts.${index}.name`} label="Nom du contact" autoComplete="off" />
            <TextField name={`contacts.${index}.phone`} label="Téléphone du contact" type="tel" autoComplete="off" />
          </div>
          <TextField
            name={`contacts.${index}.email`}
            label="Email du contact"
            type="email"
            autoComplete="off"
            hint="Le compte qui a ou aura cette adresse devient responsable, sauf d'un adulte qui a le sien."
          />
        </div>
      ))}
      {fields.length < MAX_CONTACTS && (
        <div>
          <Button icon={Plus} onClick={() => append(BLANK_CONTACT)}>
            Ajouter un contact
          </Button>
        </div>
      )}
    </>
  )
}
