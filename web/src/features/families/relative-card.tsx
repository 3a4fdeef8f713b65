import { KeyRound, UserPlus } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { InvitedAs, Relative } from '#shared/families'
import { MAX_GUARDIANS } from '#shared/family-rules'
import { formatDate, fullName } from '#shared/format'
import { bookingFor } from '../../lib/booking-for'
import { useMe } from '../../lib/me'
import { Badge } from '../../ui/badge'
import { Button, LinkButton } from '../../ui/button'
import { Guardians } from './guardians'
import { InviteDialog } from './invite-dialog'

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
        <LinkButton kind="primary" to="/calendar" onClick={() => bookingFor.set(member.id)}>
          Réserver
        </LinkButton>
        <LinkButton to={`/preinscription?member=${member.id}`}>Pré-inscrire</LinkButton>
        <LinkButton to="/membership">Adhésion</LinkButton>
        {isKnown && <LinkButton to="/license">Licence</LinkButton>}
        <LinkButton to={`/settings?member=${member.id}`}>Modifier</LinkButton>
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
