import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { IconButton } from '../button'

const SHOWN = 6

interface FirstMatchesProps<Match> {
  name?: string
  found: Match[]
  icon: LucideIcon
  /** Names a match's button. */
  labelOf: (match: Match) => string
  disabled?: boolean
  onChoose: (match: Match) => void
  children: (match: Match) => ReactNode
}

/** The first people that a search has found, each with a button to choose them. */
export function FirstMatches<Match extends { id: string }>(props: FirstMatchesProps<Match>): ReactNode {
  const { name, found, icon, labelOf, disabled, onChoose, children } = props
  return (
    <>
      <ul className="ruled" aria-label={name}>
        {found.slice(0, SHOWN).map((match) => (
          <li key={match.id}>
            {children(match)}
            <IconButton icon={icon} label={labelOf(match)} disabled={disabled} onClick={() => onChoose(match)} />
          </li>
        ))}
      </ul>
      {found.length > SHOWN && <p className="muted small">Et {found.length - SHOWN} de plus : tapez un nom.</p>}
    </>
  )
}
