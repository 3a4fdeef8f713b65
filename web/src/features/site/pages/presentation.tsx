import { Clock, MapPin, Star, Users } from 'lucide-react'
import type { ReactNode } from 'react'
import { capitalize, formatList, plural } from '#shared/platform/format'
import { weekdayOf } from '#shared/platform/timetable'
import { useClub } from '../../../lib/queries'

export function InfoStrip(): ReactNode {
  const { venue, address, labelStars, openingHours } = useClub()
  const days = new Set(openingHours.map((opening) => weekdayOf(opening).toLowerCase()))
  const facts = [
    { Icon: MapPin, title: venue, text: address?.split('\n').at(-1) ?? 'Là où nous jouons' },
    { Icon: Users, title: 'Tous niveaux', text: 'Du débutant au compétiteur' },
    labelStars > 0 && { Icon: Star, title: 'Club labellisé', text: `École ${plural(labelStars, 'étoile')} FFBaD` },
    days.size > 0 && {
      Icon: Clock,
      title: `${plural(openingHours.length, 'créneau', 'créneaux')} par semaine`,
      text: capitalize(formatList([...days])),
    },
  ].filter((fact) => fact !== false)
  return (
    <ul className="container info-strip">
      {facts.map(({ Icon, title, text }, index) => (
        <li key={index} className="card">
          <span className="icon-tile" data-tone="green">
            <Icon aria-hidden />
          </span>
          <p>
            <strong>{title}</strong>
            <span className="muted small">{text}</span>
          </p>
        </li>
      ))}
    </ul>
  )
}

export function LabelBanner(): ReactNode {
  const { labelStars } = useClub()
  if (labelStars === 0) return null
  return (
    <section className="label-banner">
      <div className="container">
        <span className="label-stars">
          {Array.from({ length: labelStars }, (_, index) => (
            <Star key={index} aria-hidden />
          ))}
        </span>
        <div>
          <h2>École de badminton labellisée {plural(labelStars, 'étoile').replace(' ', '\u00a0')}</h2>
          <p>La Fédération Française de Badminton reconnaît l'accueil et la formation de nos jeunes.</p>
        </div>
      </div>
    </section>
  )
}
