import type { ReactNode } from 'react'
import { fullName } from '#shared/platform/format'
import type { MemberLicence } from '#shared/season/licences/licences'
import { Badge, type Tone } from '../../../ui/states'
import { formatRankings } from './labels'

export const STATUSES = {
  active: { label: 'Licence active', tone: 'green' },
  inactive: { label: 'Licence inactive', tone: 'red' },
  namesake: { label: 'Homonyme à vérifier', tone: 'yellow' },
  none: { label: 'Licence non trouvée', tone: 'neutral' },
} satisfies Record<string, { label: string; tone: Tone }>

export function statusOf({ licence, hasNamesake }: MemberLicence): keyof typeof STATUSES {
  if (licence) return licence.isActive ? 'active' : 'inactive'
  return hasNamesake ? 'namesake' : 'none'
}

export function StatusBadge({ member }: { member: MemberLicence }): ReactNode {
  const { label, tone } = STATUSES[statusOf(member)]
  return <Badge tone={tone}>{label}</Badge>
}

/** One line per member of a family. */
export function LicenceStatus({ members }: { members: MemberLicence[] }): ReactNode {
  return (
    <ul className="card stack">
      {members.map((member) => (
        <li key={member.id}>
          <p className="row spread">
            <strong className="lines">{fullName(member)}</strong>
            <StatusBadge member={member} />
          </p>
          {member.licence && (
            <p className="muted small">
              N° {member.licence.number} · {formatRankings(member.licence.rankings)}
            </p>
          )}
        </li>
      ))}
    </ul>
  )
}
