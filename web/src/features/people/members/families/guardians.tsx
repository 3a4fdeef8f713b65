import { UserMinus, X } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { Guardian, Relative } from '#shared/people/members/families'
import { formatDate, formatList } from '#shared/platform/format'
import { useMe } from '../../../../lib/me'
import { useAction, useWrite } from '../../../../lib/queries'
import { IconButton } from '../../../../ui/button'
import { Confirm } from '../../../../ui/dialog'
import { Banner, ErrorBanner, toast } from '../../../../ui/states'

interface RemovalProps {
  member: Relative
  guardian: Guardian
  onClose: () => void
}

function Removal({ member, guardian: { accountId, name, takesAlong }, onClose }: RemovalProps): ReactNode {
  const remove = useWrite('DELETE /api/me/members/{id}/guardians/{accountId}')
  const isMe = useMe()?.id === accountId
  return (
    <Confirm
      title={isMe ? 'Ne plus être responsable ?' : `Retirer ${name} ?`}
      action={isMe ? 'Me retirer' : 'Retirer'}
      failure="Une erreur est survenue lors du retrait du responsable"
      onConfirm={async () => {
        await remove({ params: { id: member.id, accountId } })
        toast('Responsable retiré')
        onClose()
      }}
      onClose={onClose}
    >
      <p>
        {isMe ? 'Vous ne pourrez' : `${name} ne pourra`} plus agir pour {member.firstName}, qui reste membre du club et
        garde ses inscriptions.
      </p>
      {takesAlong.length > 0 && (
        <Banner kind="warning">
          Ceux que {name} a fait venir perdront aussi leur accès : {formatList(takesAlong)}.
        </Banner>
      )}
      {!isMe && <p className="muted small">Seuls vous et le club pourrez revenir sur ce retrait.</p>}
      {!member.hasLogin && member.guardians.length === 1 && (
        <Banner kind="warning">
          Plus personne n'en sera responsable. Pour faire effacer son profil, contactez le club.
        </Banner>
      )}
    </Confirm>
  )
}

/** Those who act for a member, then the invitations that await an answer. */
export function Guardians({ member }: { member: Relative }): ReactNode {
  const myId = useMe()?.id
  const [removing, setRemoving] = useState<Guardian>()
  const drop = useWrite('DELETE /api/me/members/{id}/invitations/{invitationId}')
  const withdraw = useAction((invitationId: string) => drop({ params: { id: member.id, invitationId } }))
  return (
    <>
      <ul className="ruled">
        {member.guardians.map((guardian) => (
          <li key={guardian.accountId}>
            <div>
              {guardian.name} {guardian.accountId === myId && <span className="muted">(vous)</span>}
            </div>
            {guardian.isRemovable && (
              <IconButton icon={UserMinus} label={`Retirer ${guardian.name}`} onClick={() => setRemoving(guardian)} />
            )}
          </li>
        ))}
        {member.invitations.map(({ id, email, as, sentAt }) => (
          <li key={id}>
            <div>
              {email}
              <p className="muted small">
                Invitation du {formatDate(sentAt)}
                {as === 'self' && ' pour son propre compte'}, en attente
              </p>
            </div>
            <IconButton
              icon={X}
              label={`Annuler l'invitation de ${email}`}
              disabled={withdraw.pending}
              onClick={() => void withdraw.run(id)}
            />
          </li>
        ))}
      </ul>
      <ErrorBanner error={withdraw.error} failure="Une erreur est survenue lors de l'annulation de l'invitation" />
      {removing && <Removal member={member} guardian={removing} onClose={() => setRemoving(undefined)} />}
    </>
  )
}
