import { UserPlus } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { fullName, matches } from '#shared/platform/format'
import { useList } from '../../lib/queries'
import { SearchBox } from '../control'
import { Loaded, Skeleton } from '../states'
import { FirstMatches } from './first-matches'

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
      <FirstMatches
        name="Membres"
        found={found}
        icon={UserPlus}
        labelOf={({ name }) => `${action} ${name}`}
        disabled={disabled}
        onChoose={onChoose}
      >
        {({ name }) => <div>{name}</div>}
      </FirstMatches>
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
