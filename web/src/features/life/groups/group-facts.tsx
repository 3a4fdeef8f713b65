import { CalendarClock, Clock, MapPin, UserRound, Users } from 'lucide-react'
import type { ReactNode } from 'react'
import type { GroupSummary } from '#shared/life/groups/groups'
import { formatList, formatLongDate, plural } from '#shared/platform/format'
import { seasonAt, seasonName } from '#shared/platform/season'
import { formatAges, hoursOf, weekdayOf } from '#shared/platform/timetable'
import { useNow } from '../../../lib/store'
import { useUrlState } from '../../../lib/url-state'
import { Select } from '../../../ui/control'

function places({ mode, capacity, places, confirmedCount, waitingCount, formCount }: GroupSummary): string | false {
  if (mode !== 'season') return mode === 'booking' && `${plural(capacity, 'place')} par séance`
  const forms = formCount > 0 ? `, ${plural(formCount, 'pré-inscription')}` : ''
  return `${confirmedCount} / ${places} inscrits${forms}${waitingCount > 0 ? `, ${waitingCount} en attente` : ''}`
}

export function GroupFacts({ group }: { group: GroupSummary }): ReactNode {
  const { times, changesOn, location, coachNames } = group
  const facts = [
    ...times.map((time) => [Clock, `${weekdayOf(time)} ${hoursOf(time)}`] as const),
    [CalendarClock, changesOn && `À partir du ${formatLongDate(changesOn)}`] as const,
    [Users, [places(group), formatAges(group)].filter(Boolean).join(' · ')] as const,
    [MapPin, location] as const,
    [UserRound, formatList(coachNames)] as const,
  ]
  return (
    <ul className="stack tight">
      {facts.map(
        ([Icon, text], index) =>
          text && (
            <li key={index} className="with-icon">
              <Icon aria-hidden />
              {text}
            </li>
          ),
      )}
    </ul>
  )
}

/** This season or the next, kept in the URL, and the list that chooses it. */
export function useSeason(): [season: number, select: ReactNode] {
  const [url, setUrl] = useUrlState()
  const current = seasonAt(useNow())
  const season = url.get('season') === String(current + 1) ? current + 1 : current
  const options = [current, current + 1].map((year) => ({ value: String(year), label: `Saison ${seasonName(year)}` }))
  return [
    season,
    <div key="season">
      <Select
        aria-label="Saison"
        options={options}
        value={String(season)}
        onChange={(chosen) => setUrl({ season: chosen })}
      />
    </div>,
  ]
}
