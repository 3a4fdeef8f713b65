import { KeyRound, UserPlus } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { familyInvitation, type InvitedAs, type Relative } from '#shared/people/members/families'
import { GUARDIAN_INVITATION_DAYS, MAX_GUARDIANS } from '#shared/people/members/family-rules'
import { formatDate, fullName } from '#shared/platform/format'
import { PATHS } from '#shared/platform/paths'
import { bookingFor, useMe } from '../../../../lib/me'
import { useWrite } from '../../../../lib/queries'
import { Button, LinkButton } from '../../../../ui/button'
import { Dialog } from '../../../../ui/dialog'
import { DialogActions, Form, useSchemaForm } from '../../../../ui/form'
import { TextField } from '../../../../ui/inputs'
import { Badge, toast } from '../../../../ui/states'
import { Guardians } from './guardians'

interface Props {
  member: Relative
  as: InvitedAs
  onClose: () => void
}

function InviteDialog({ member: { id, firstName }, as, onClose }: Props): ReactNode {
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

export function RelativeCard({ member }: { member: Relative }): ReactNode {
  const isKnown = !useMe()?.isNewcomer
  const [inviting, setInviting] = useState<InvitedAs>()
  return (
    <section className="card stack" aria-label={fullName(member)}>
      <div className="row spread">
        <div>
          <h2>{fullName(member)}</h2>
          {member.birthDate && <p className="muted">Naissance le {formatDate(member.birthDate)}</p>}
        </div>
        {member.hasLogin && <Badge tone="green">A son compte</Badge>}
      </div>
      <div className="relative-links">
        <LinkButton kind="primary" to={PATHS.calendar} onClick={() => bookingFor.set(member.id)}>
          Réserver
        </LinkButton>
        <LinkButton to={`${PATHS.preinscription}?member=${member.id}`}>Pré-inscrire</LinkButton>
        <LinkButton to={PATHS.membership}>Adhésion</LinkButton>
        {isKnown && <LinkButton to={PATHS.licence}>Licence</LinkButton>}
        <LinkButton to={`${PATHS.settings}?member=${member.id}`}>Modifier</LinkButton>
      </div>
      <div className="stack tight">
        <h3>Responsables</h3>
        <Guardians member={member} />
        {!isKnown && (
          <p className="muted small">Vous pourrez inviter un autre responsable dès que le club vous connaîtra.</p>
        )}
        <div className="row">
          {isKnown && member.guardians.length < MAX_GUARDIANS && (
            <Button kind="quiet" icon={UserPlus} onClick={() => setInviting('guardian')}>
              Inviter un autre responsable
            </Button>
          )}
          {isKnown && !member.hasLogin && (
            <Button kind="quiet" icon={KeyRound} onClick={() => setInviting('self')}>
              Lui donner son propre compte
            </Button>
          )}
        </div>
      </div>
      {inviting && <InviteDialog member={member} as={inviting} onClose={() => setInviting(undefined)} />}
    </section>
  )
}
