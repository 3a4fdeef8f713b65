import { ScrollText } from 'lucide-react'
import type { ReactNode } from 'react'
import type { MemberPage, Relative } from '#shared/office/member-page/member-page'
import { formatDate, fullName } from '#shared/platform/format'
import { ADMIN_PATHS } from '#shared/platform/paths'
import { describeLeaving } from '#shared/season/memberships/checklist-rules'
import { useHolds } from '../../../lib/me'
import { LinkButton } from '../../../ui/button'
import { Facts } from '../../../ui/facts'
import { Card } from '../../../ui/page'
import { MemberLink } from '../../../ui/people/member-link'
import { PhoneLink } from '../../../ui/people/phone-link'

const TIES: Record<Relative['tie'], string> = {
  guardian: 'Responsable',
  dependant: 'À sa charge',
  sibling: 'Même foyer',
}

export function Family({ relatives, actions }: { relatives: Relative[]; actions?: ReactNode }): ReactNode {
  return (
    <Card title="Famille" actions={actions}>
      {relatives.length === 0 ? (
        <p className="muted">Aucun proche à afficher.</p>
      ) : (
        <ul className="ruled">
          {relatives.map((relative) => (
            <li key={relative.id}>
              <div>
                <MemberLink id={relative.id}>{fullName(relative)}</MemberLink>
                <p className="muted small">
                  {[TIES[relative.tie], relative.email, relative.phone].filter(Boolean).join(' · ')}
                </p>
              </div>
            </li>
          ))}
        </ul>
      )}
    </Card>
  )
}

export function Emergency({ contacts, leavesAlone }: NonNullable<MemberPage['emergency']>): ReactNode {
  return (
    <Card title="Qui appeler">
      {contacts.length === 0 ? (
        <p className="muted">Aucun numéro de parent connu.</p>
      ) : (
        <Facts of={contacts.map(({ name, phone }) => [name, <PhoneLink key={phone} phone={phone} />])} />
      )}
      <p>{describeLeaving(leavesAlone)}.</p>
    </Card>
  )
}

export function History({
  memberId,
  lines,
}: {
  memberId: string
  lines: NonNullable<MemberPage['history']>
}): ReactNode {
  const journal = useHolds('admin') && (
    <LinkButton icon={ScrollText} to={`${ADMIN_PATHS.audit}?period=all&q=${memberId}`}>
      Qui a modifié quoi
    </LinkButton>
  )
  return (
    <Card title="Historique" actions={journal}>
      <Facts of={lines.map(({ at, label }) => [formatDate(at), label])} />
    </Card>
  )
}
