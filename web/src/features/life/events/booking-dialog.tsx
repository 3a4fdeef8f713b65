import type { ReactNode } from 'react'
import * as z from 'zod'
import { MAX_COMMENT_LENGTH, type Participant } from '#shared/life/events/events'
import { asksDetails } from '#shared/life/events/terms-rules'
import { optionalText } from '#shared/platform/fields'
import { formatSpan, fullName } from '#shared/platform/format'
import { bookingFor } from '../../../lib/me'
import { useWrite } from '../../../lib/queries'
import { Dialog } from '../../../ui/dialog'
import { DialogActions, Form, useSchemaForm } from '../../../ui/form'
import { RadioField, TextAreaField } from '../../../ui/inputs'
import { Banner, toast } from '../../../ui/states'
import { PartyDialog } from './party-dialog'
import { isFull, type FamilyMember, type SlotProps } from './slot'

const schema = z.object({ memberId: z.string(), comment: optionalText(MAX_COMMENT_LENGTH) })

export interface BookingDialogProps extends SlotProps {
  /** Who may be booked; with more than one, the dialog asks. */
  members: FamilyMember[]
  /** Set when an existing booking is to change. */
  editing?: Pick<Participant, 'comment' | 'party'>
  onClose: () => void
}

export function BookingDialog(props: BookingDialogProps): ReactNode {
  if (!asksDetails(props.event)) return <CommentDialog {...props} />
  return <PartyDialog {...props} members={props.members.map((each) => ({ value: each.id, label: fullName(each) }))} />
}

function CommentDialog({ event, slot, members, editing, onClose }: BookingDialogProps): ReactNode {
  const book = useWrite('PUT /api/events/{id}/slots/{slotId}/registrations/{memberId}')
  const proposed = members.find(({ id }) => id === bookingFor.get()) ?? members[0]
  const form = useSchemaForm(schema, { memberId: proposed?.id, comment: editing?.comment ?? '' })
  // If the last seat goes while the dialog is open, the refusal refreshes the slot and this turns true.
  const waitlist = !editing && !event.groupId && isFull(slot)

  async function submit({ memberId, comment }: z.output<typeof schema>): Promise<void> {
    // Refused if the event has been given a price since the page was read.
    const body = { comment, waitlist, totalCents: 0 }
    const { status } = await book({ params: { id: event.id, slotId: slot.id, memberId }, body })
    if (members.length > 1) bookingFor.set(memberId)
    if (editing) toast('Commentaire enregistré')
    else toast(status === 'confirmed' ? 'Inscription confirmée' : "Inscription en liste d'attente enregistrée")
    onClose()
  }

  const action = editing ? 'Enregistrer' : waitlist ? "Rejoindre la liste d'attente" : "Confirmer l'inscription"
  return (
    <Dialog title={editing?.comment ? 'Modifier le commentaire' : 'Ajouter un commentaire'} onClose={onClose}>
      <p className="muted">
        <strong>{event.title}</strong>, {formatSpan(slot)}
      </p>
      <Form
        form={form}
        onSubmit={submit}
        failure="Une erreur est survenue lors de l'inscription"
        actions={<DialogActions onCancel={onClose}>{action}</DialogActions>}
      >
        {waitlist && !form.formState.isSubmitting && (
          <Banner kind="info">
            Dès qu'une place se libère, elle va à la première personne en attente, qui est prévenue par email.
          </Banner>
        )}
        {(members.length > 1 || Boolean(slot.mine?.length)) && !editing && (
          <RadioField
            name="memberId"
            label="Qui inscrire ?"
            options={members.map((member) => ({ value: member.id, label: fullName(member) }))}
          />
        )}
        <TextAreaField
          name="comment"
          label="Commentaire (facultatif)"
          placeholder="Je cherche un partenaire de double…"
        />
      </Form>
    </Dialog>
  )
}
