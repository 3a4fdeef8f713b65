import { useState, type ReactNode } from 'react'
import { ATTENDANCE_LIMITS, guestInput, type AttendanceSheet } from '#shared/life/groups/attendance'
import { useAction, useWrite } from '../../../lib/queries'
import { Button } from '../../../ui/button'
import { Dialog } from '../../../ui/dialog'
import { DialogActions, Form, useSchemaForm } from '../../../ui/form'
import { TextField } from '../../../ui/inputs'
import { MemberSearch } from '../../../ui/people/member-search'
import { ErrorBanner, toast } from '../../../ui/states'

const FAILURE = "Une erreur est survenue lors de l'ajout"

interface WalkInProps {
  sheet: AttendanceSheet
  onClose: () => void
}

export function WalkInDialog({ sheet, onClose }: WalkInProps): ReactNode {
  const save = useWrite('PUT /api/events/{id}/attendance')
  const [isGuest, setIsGuest] = useState(false)
  const { run, pending, error } = useAction(async ({ id, name }: { id: string; name: string }) => {
    await save({ params: { id: sheet.id }, body: { present: [id] } })
    toast(`Présence notée : ${name}`)
    onClose()
  })

  if (isGuest) return <GuestDialog sheet={sheet} onClose={onClose} />
  return (
    <Dialog title="Ajouter quelqu'un" onClose={onClose}>
      <MemberSearch
        action="Ajouter"
        except={sheet.people.flatMap(({ id, isPresent }) => (isPresent ? id : []))}
        disabled={pending}
        onChoose={(member) => void run(member)}
      >
        <ErrorBanner error={error} failure={FAILURE} />
      </MemberSearch>
      <Button onClick={() => setIsGuest(true)}>Cette personne n'est pas membre</Button>
    </Dialog>
  )
}

function GuestDialog({ sheet, onClose }: WalkInProps): ReactNode {
  const add = useWrite('POST /api/events/{id}/attendance/guests')
  const form = useSchemaForm(guestInput, { name: '', phone: '' })
  return (
    <Dialog title="Ajouter un invité" onClose={onClose}>
      <Form
        form={form}
        failure={FAILURE}
        actions={<DialogActions onCancel={onClose}>Ajouter</DialogActions>}
        onSubmit={async (body) => {
          await add({ params: { id: sheet.id }, body })
          toast(`Présence notée : ${body.name}`)
          onClose()
        }}
      >
        <TextField name="name" label="Prénom et nom" autoComplete="off" />
        <TextField
          name="phone"
          label="Téléphone (facultatif)"
          type="tel"
          autoComplete="off"
          hint="Pour un enfant, celui d'un parent."
        />
        <p className="muted small">Le nom et le numéro sont effacés après {ATTENDANCE_LIMITS.guestKeptDays} jours.</p>
      </Form>
    </Dialog>
  )
}
