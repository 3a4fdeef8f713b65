import { Check } from 'lucide-react'
import type { ReactNode } from 'react'
import type { ReceivedInvitation } from '#shared/families'
import { useAction } from '../../lib/action'
import { useWrite } from '../../lib/queries'
import { ErrorBanner } from '../../ui/banner'
import { Button } from '../../ui/button'
import { toast } from '../../ui/toast'

export function ReceivedCard({ invitation }: { invitation: ReceivedInvitation }): ReactNode {
  const { id, as, memberId, memberName, senderName } = invitation
  const accept = useWrite('POST /api/me/members/{id}/invitations/{invitationId}/accept')
  const decline = useWrite('DELETE /api/me/members/{id}/invitations/{invitationId}')
  const { run, pending, error } = useAction(async (accepts: boolean) => {
    await (accepts ? accept : decline)({ params: { id: memberId, invitationId: id } })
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
      <ErrorBanner error={error} failure="Une erreur est survenue lors de la réponse à l'invitation" />
      <div className="row">
        <Button kind="primary" icon={Check} pending={pending} onClick={() => void run(true)}>
          Accepter
        </Button>
        <Button disabled={pending} onClick={() => void run(false)}>
          Refuser
        </Button>
      </div>
    </section>
  )
}
