import { UserPlus } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { fullName, matches } from '#shared/format'
import { useList } from '../lib/queries'
import { IconButton } from './button'
import { SearchBox } from './search-box'
import { Loaded, Skeleton } from './states'
import './ruled.css'

const SHOWN = 6

interface MemberSearchProps {
  /** The verb that names each button, before the member's name. */
  action: string
  /** The ids of those not to offer. */
  except: string[]
  disabled?: boolean
  onChoose: (member: { id: string; name: string }) => void
  /** Shown between the box and its results. */
  children?: ReactNode
}

/** Lets a coach or an admin find a member by name. */
export function MemberSearch({ action, except, disabled, onChoose, children }: MemberSearchProps): ReactNode {
  const members = useList('GET /api/members', { query: {} })
  const [search, setSearch] = useState('')

  function choices(all: NonNullable<typeof members.data>): ReactNode {
    const found = all
      .map((member) => ({ id: member.id, name: fullName(member) }))
      .filter(({ id, name }) => matches(search, name) && !except.includes(id))
      .toSorted((a, b) => a.name.localeCompare(b.name, 'fr'))
    if (found.length === 0) return <p className="muted">Aucun autre membre ne correspond.</p>
    return (
      <>
        <ul className="ruled" aria-label="Membres">
          {found.slice(0, SHOWN).map((member) => (
            <li key={member.id}>
              <div>{member.name}</div>
              <IconButton
                icon={UserPlus}
                label={`${action} ${member.name}`}
                disabled={disabled}
                onClick={() => onChoose(member)}
              />
            </li>
          ))}
        </ul>
        {found.length > SHOWN && <p className="muted small">Et {found.length - SHOWN} de plus : tapez un nom.</p>}
      </>
    )
  }

  return (
    <>
      <SearchBox value={search} placeholder="Rechercher un membre" onChange={setSearch} />
      {children}
      <Loaded
        query={members}
        failure="Une erreur est survenue lors du chargement des membres."
        skeleton={<Skeleton height="2.5rem" />}
      >
        {choices}
      </Loaded>
    </>
  )
}
