import { Check } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { ReceivedInvitation } from '#shared/people/members/families'
import { useAction, useWrite } from '../../../../lib/queries'
import { Button } from '../../../../ui/button'
import { Checkbox } from '../../../../ui/control'
import { ErrorBanner, toast } from '../../../../ui/states'

export function ReceivedCard({ invitation }: { invitation: ReceivedInvitation }): ReactNode {
  const { id, as, memberId, memberName, senderName, twinName } = invitation
  const [confirmMerge, setConfirmMerge] = useState(false)
  const accept = useWrite('POST /api/me/members/{id}/invitations/{invitationId}/accept')
  const decline = useWrite('DELETE /api/me/members/{id}/invitations/{invitationId}')
  const { run, pending, error } = useAction(async (accepts: boolean) => {
    const params = { id: memberId, invitationId: id }
    await (accepts ? accept({ params, body: { confirmMerge } }) : decline({ params }))
    toast(accepts ? 'Invitation acceptée' : 'Invitation refusée')
  })
  return (
    <section className="card stack" aria-label={`Invitation pour ${memberName}`}>
      <h2>Invitation de {senderName}</h2>
      {as === 'self' ? (
        <p>
          Êtes-vous <strong>{memberName}</strong> ? En acceptant, vous retrouvez ce profil et son historique, réunis
          pour toujours avec le vôtre. {senderName} pourra encore le voir et agir pour vous.
        </p>
      ) : (
        <p>
          Devenez responsable de <strong>{memberName}</strong> : vous pourrez l'inscrire, modifier son profil et
          recevoir les emails du club à son sujet.
        </p>
      )}
      {twinName && (
        <Checkbox checked={confirmMerge} onChange={setConfirmMerge}>
          <span>
            C'est bien {twinName}, déjà dans ma famille. Ses deux fiches seront réunies pour toujours, et {senderName}{' '}
            verra tout ce que contient la mienne.
          </span>
        </Checkbox>
      )}
      <ErrorBanner error={error} failure="Une erreur est survenue lors de la réponse à l'invitation" />
      <div className="row">
        <Button
          kind="primary"
          icon={Check}
          pending={pending}
          disabled={Boolean(twinName) && !confirmMerge}
          onClick={() => void run(true)}
        >
          Accepter
        </Button>
        <Button disabled={pending} onClick={() => void run(false)}>
          Refuser
        </Button>
      </div>
    </section>
  )
}
