import type { ReactNode } from 'react'
import { familyInvitation, type InvitedAs, type Relative } from '#shared/families'
import { GUARDIAN_INVITATION_DAYS } from '#shared/family-rules'
import { useWrite } from '../../lib/queries'
import { Dialog } from '../../ui/dialog'
import { DialogActions, Form, useSchemaForm } from '../../ui/form'
import { TextField } from '../../ui/inputs'
import { toast } from '../../ui/toast'

interface Props {
  member: Relative
  as: InvitedAs
  onClose: () => void
}

export function InviteDialog({ member: { id, firstName }, as, onClose }: Props): ReactNode {
  const invite = useWrite('POST /api/me/members/{id}/invitations')
  const form = useSchemaForm(familyInvitation, { email: '', as })
  return (
    <Dialog title={as === 'self' ? `Un compte pour ${firstName}` : 'Inviter un autre responsable'} onClose={onClose}>
      <Form
        form={form}
        onSubmit={async (body) => {
          await invite({ params: { id }, body })
          toast('Invitation envoyée')
          onClose()
        }}
        failure="Une erreur est survenue lors de l'envoi de l'invitation"
        actions={<DialogActions onCancel={onClose}>Inviter</DialogActions>}
      >
        <p>
          {as === 'self'
            ? `${firstName} crée son compte avec cette adresse, accepte l'invitation, et retrouve ses inscriptions et sa licence. Vous restez responsable.`
            : `Comme vous, cette personne pourra inscrire ${firstName}, modifier son profil et recevoir les emails du club à son sujet.`}
        </p>
        <TextField
          name="email"
          label="Email"
          type="email"
          autoComplete="off"
          hint={`L'invitation est valable ${GUARDIAN_INVITATION_DAYS} jours.`}
        />
      </Form>
    </Dialog>
  )
}
