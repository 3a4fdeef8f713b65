import type { ReactNode } from 'react'
import type { WeeklySession } from '#shared/life/groups/attendance'
import { formatDate } from '#shared/platform/format'

const [WIDTH, HEIGHT] = [300, 130]
const PLOT = { left: 26, top: 8, bottom: 110 }
const WIDEST_STEP = 44

/** Per séance, the bookings as a wide bar and those who came as a narrow one, under a line for the seats. */
export function Chart({ sessions, label }: { sessions: WeeklySession['sessions']; label: string }): ReactNode {
  const highest = Math.max(1, ...sessions.flatMap(({ capacity, booked, present }) => [capacity, booked, present ?? 0]))
  const top = Math.ceil(highest / 2) * 2
  const step = Math.min(WIDEST_STEP, (WIDTH - PLOT.left) / sessions.length)
  const x = (place: number): number => PLOT.left + place * step
  const y = (count: number): number => PLOT.bottom - (count / top) * (PLOT.bottom - PLOT.top)
  const bar = (index: number, count: number, share: number): object => ({
    x: x(index + (1 - share) / 2),
    width: step * share,
    y: y(count),
    height: PLOT.bottom - y(count),
  })
  const datedEvery = Math.ceil(WIDEST_STEP / step)

  return (
    <svg className="attendance-chart" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
      {[0, top / 2, top].map((count) => (
        <g key={count}>
          <line x1={PLOT.left} x2={WIDTH} y1={y(count)} y2={y(count)} />
          <text x={PLOT.left - 5} y={y(count) + 4} textAnchor="end">
            {count}
          </text>
        </g>
      ))}
      {sessions.map(({ id, startsAt, booked, present }, index) => (
        <g key={id}>
          <rect className="booked" {...bar(index, booked, 0.8)} />
          <rect className="present" {...bar(index, present ?? 0, 0.44)} />
          {index % datedEvery === 0 && x(index + 0.5) < WIDTH - 16 && (
            <text x={x(index + 0.5)} y={HEIGHT - 4} textAnchor="middle">
              {formatDate(startsAt).slice(0, 5)}
            </text>
          )}
        </g>
      ))}
      <path
        className="seats"
        d={sessions.map(({ capacity }, index) => `${index ? 'L' : 'M'}${x(index)} ${y(capacity)}h${step}`).join('')}
      />
    </svg>
  )
}

export function Legend(): ReactNode {
  return (
    <ul className="chart-legend row small" aria-label="Légende">
      <li className="present">Présents</li>
      <li className="booked">Inscrits</li>
      <li className="seats">Places</li>
    </ul>
  )
}
