import { Plus } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { User } from '#shared/people/members/members'
import { formatDate, fullName, matches } from '#shared/platform/format'
import { Control } from '../control'
import { FirstMatches } from './first-matches'

/** A name, and what tells namesakes apart. */
export function Person({ user }: { user: User }): ReactNode {
  const facts = [user.birthDate && formatDate(user.birthDate), user.account?.email ?? user.email]
  return (
    <div>
      {fullName(user)}
      <p className="muted small">{facts.filter(Boolean).join(' · ')}</p>
    </div>
  )
}

interface Props {
  users: User[]
  label: string
  disabled?: boolean
  onPick: (user: User) => void
}

/** Finds a user by name or address. */
export function PersonPicker({ users, label, disabled, onPick }: Props): ReactNode {
  const [search, setSearch] = useState('')
  const found = search.trim()
    ? users.filter((user) => matches(search, fullName(user), user.account?.email, user.email))
    : undefined
  return (
    <div className="stack tight">
      <Control
        type="search"
        aria-label={label}
        placeholder={label}
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      <FirstMatches
        found={found ?? []}
        icon={Plus}
        labelOf={(user) => `Choisir ${fullName(user)}`}
        disabled={disabled}
        onChoose={(user) => {
          setSearch('')
          onPick(user)
        }}
      >
        {(user) => <Person user={user} />}
      </FirstMatches>
      {found?.length === 0 && <p className="muted">Personne ne correspond.</p>}
    </div>
  )
}
