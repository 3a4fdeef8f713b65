import type { ReactNode } from 'react'
import { fullName } from '#shared/platform/format'
import type { MemberLicence } from '#shared/season/licences/licences'
import { LICENCE_STATUSES } from '#shared/season/licences/states'
import { Badge, type Tone } from '../../../ui/states'
import { formatRankings } from './labels'

export const STATUSES = { ...LICENCE_STATUSES, namesake: 'Homonyme à vérifier', none: 'Licence non trouvée' }

const TONES: Partial<Record<keyof typeof STATUSES, Tone>> = {
  valid: 'green',
  cancelled: 'red',
  expired: 'red',
  none: 'neutral',
}

export function statusOf({ licence, hasNamesake }: MemberLicence): keyof typeof STATUSES {
  if (licence) return licence.status
  return hasNamesake ? 'namesake' : 'none'
}

export function StatusBadge({ member }: { member: MemberLicence }): ReactNode {
  const status = statusOf(member)
  return <Badge tone={TONES[status] ?? 'yellow'}>{STATUSES[status]}</Badge>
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
