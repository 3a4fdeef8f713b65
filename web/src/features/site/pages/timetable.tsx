import { Dumbbell, Feather, Users } from 'lucide-react'
import type { ReactNode } from 'react'
import { hoursOf, weekdayOf } from '#shared/platform/timetable'
import { useClub } from '../../../lib/queries'

const GROUPS = [
  { audience: 'youth', title: 'Jeunes', tone: 'purple', Icon: Users },
  { audience: 'adults', title: 'Adultes', tone: 'blue', Icon: Dumbbell },
  { audience: 'free-play', title: 'Jeu libre', tone: 'lime', Icon: Feather },
]

export function Timetable(): ReactNode {
  const { timetable } = useClub()
  if (timetable.length === 0) return <p className="muted">Les horaires seront bientôt publiés.</p>
  return (
    <div className="grid">
      {GROUPS.map(({ audience, title, tone, Icon }) => {
        const lines = timetable.filter((line) => line.audience === audience)
        if (lines.length === 0) return null
        return (
          <div key={audience} className="card timetable" data-tone={tone}>
            <h3 className="row">
              <span className="icon-tile">
                <Icon aria-hidden />
              </span>
              {title}
            </h3>
            <ul>
              {lines.map((line, index) => (
                <li key={index}>
                  <p>
                    <strong>{weekdayOf(line)}</strong>
                    <span className="muted small">{line.label}</span>
                  </p>
                  <span>{hoursOf(line)}</span>
                </li>
              ))}
            </ul>
          </div>
        )
      })}
    </div>
  )
}
