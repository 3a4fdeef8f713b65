import { CalendarX, Undo2 } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { Link } from 'react-router-dom'
import type { MemberAttendance } from '#shared/life/groups/of-member'
import { formatDate, plural } from '#shared/platform/format'
import { ADMIN_PATHS } from '#shared/platform/paths'
import { useAction, useWrite } from '../../../lib/queries'
import { Button, IconButton } from '../../../ui/button'
import { Card } from '../../../ui/page'
import { AbsenceDialog } from '../../../ui/people/absence-dialog'
import { Badge, ErrorBanner } from '../../../ui/states'

const SHOWN = 6

const STATUSES = {
  present: <Badge tone="green">Présent(e)</Badge>,
  excused: <Badge tone="blue">Excusé(e)</Badge>,
  absent: <Badge tone="red">Absent(e)</Badge>,
}

interface Props extends MemberAttendance {
  member: { id: string; firstName: string }
}

export function MemberAttendanceCard({ member, seances, absences }: Props): ReactNode {
  const [isReporting, setIsReporting] = useState(false)
  const withdraw = useWrite('DELETE /api/me/absences/{memberId}/{id}')
  const { run, pending, error } = useAction((id: string) => withdraw({ params: { memberId: member.id, id } }))
  const present = seances.filter(({ status }) => status === 'present').length

  return (
    <Card
      title="Présences"
      actions={
        <Button icon={CalendarX} onClick={() => setIsReporting(true)}>
          Noter une absence
        </Button>
      }
    >
      <p className="muted">
        {seances.length > 0
          ? `${plural(present, 'présence')} sur ${plural(seances.length, 'séance')}`
          : 'Aucun pointage'}{' '}
        ces 12 dernières semaines.
      </p>
      {absences.length + seances.length > 0 && (
        <ul className="ruled">
          {absences.map(({ id, from, to, reason }) => {
            const days = from === to ? `le ${formatDate(from)}` : `du ${formatDate(from)} au ${formatDate(to)}`
            return (
              <li key={id}>
                <div>
                  Absence signalée {days}
                  <p className="muted small">{reason}</p>
                </div>
                <IconButton
                  icon={Undo2}
                  label={`Retirer l'absence ${days}`}
                  disabled={pending}
                  onClick={() => void run(id)}
                />
              </li>
            )
          })}
          {seances.slice(0, SHOWN).map(({ id, title, startsAt, status }) => (
            <li key={id}>
              <div>
                <Link to={`${ADMIN_PATHS.attendance}/${id}`}>{title}</Link>
                <p className="muted small">{formatDate(startsAt)}</p>
              </div>
              {STATUSES[status]}
            </li>
          ))}
        </ul>
      )}
      <ErrorBanner error={error} failure="L'absence n'a pas pu être retirée." />
      {isReporting && <AbsenceDialog member={member} onClose={() => setIsReporting(false)} />}
    </Card>
  )
}
