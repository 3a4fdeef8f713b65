import { useQuery } from '@tanstack/react-query'
import { ArrowLeft, UserCheck, X } from 'lucide-react'
import { useMemo, useState, type ReactNode } from 'react'
import { suggestDuplicates } from '#shared/duplicates'
import { formatDateTime, fullName } from '#shared/format'
import type { User } from '#shared/members'
import { useAction } from '../../lib/action'
import { readOptions, useList, useWrite } from '../../lib/queries'
import { Badge } from '../../ui/badge'
import { ErrorBanner } from '../../ui/banner'
import { Button, IconButton, LinkButton } from '../../ui/button'
import { Page } from '../../ui/page'
import { Person, PersonPicker } from '../../ui/person-picker'
import { Empty, Loaded } from '../../ui/states'
import { MergeDialog } from './merge-dialog'
import './families.css'

const SHOWN = 24
const POLL_MS = 2000

interface Choosing {
  users: User[]
  onCompare: (pair: [User, User]) => void
}

function Suggestions({ users, onCompare }: Choosing): ReactNode {
  const suggestions = useMemo(() => suggestDuplicates(users), [users])
  const tellApart = useWrite('PUT /api/members/{id}/namesakes/{otherId}')
  const { run, pending, error } = useAction(([a, b]: [User, User]) =>
    tellApart({ params: { id: a.id, otherId: b.id } }),
  )
  if (suggestions.length === 0) return <Empty icon={UserCheck} title="Aucun doublon repéré" />
  return (
    <section className="stack">
      <h2>Doublons probables ({suggestions.length})</h2>
      <ErrorBanner error={error} failure="Une erreur est survenue lors de l'enregistrement" />
      <ul className="grid relatives">
        {suggestions.slice(0, SHOWN).map(({ pair, reason }) => (
          <li key={pair[0].id + pair[1].id} className="card stack tight">
            <Badge tone="yellow">{reason}</Badge>
            <Person user={pair[0]} />
            <Person user={pair[1]} />
            <div className="row">
              <Button onClick={() => onCompare(pair)}>Comparer</Button>
              <Button kind="quiet" disabled={pending} onClick={() => void run(pair)}>
                Ce sont deux personnes
              </Button>
            </div>
          </li>
        ))}
      </ul>
      {suggestions.length > SHOWN && <p className="muted">Les suivants s'afficheront au fur et à mesure.</p>}
    </section>
  )
}

function AnyTwo({ users, onCompare }: Choosing): ReactNode {
  const [first, setFirst] = useState<User>()
  return (
    <section className="card stack">
      <h2>Comparer deux fiches</h2>
      {first && (
        <div className="row spread">
          <Person user={first} />
          <IconButton icon={X} label="Choisir une autre fiche" onClick={() => setFirst(undefined)} />
        </div>
      )}
      <PersonPicker
        users={users.filter(({ id }) => id !== first?.id)}
        label={first ? `Rechercher le doublon de ${fullName(first)}` : 'Rechercher la première fiche'}
        onPick={(user) => {
          if (first) onCompare([first, user])
          setFirst(first ? undefined : user)
        }}
      />
    </section>
  )
}

function Merges(): ReactNode {
  const query = useQuery({
    ...readOptions('GET /api/merges'),
    refetchInterval: ({ state }) => (state.data?.items.some(({ percent }) => percent < 100) ? POLL_MS : false),
  })
  return (
    <Loaded query={query} failure="Une erreur est survenue lors du chargement des fusions." skeleton={null}>
      {({ items }) =>
        items.length > 0 && (
          <section className="card stack tight">
            <h2>Fusions récentes</h2>
            <ul className="ruled">
              {items.map(({ id, name, startedAt, percent }) => (
                <li key={id}>
                  <div>
                    {name}
                    <p className="muted small">{formatDateTime(startedAt)}</p>
                  </div>
                  {percent < 100 ? (
                    <progress className="merge-progress" aria-label={`Fusion de ${name}`} max={100} value={percent} />
                  ) : (
                    <Badge tone="green">Terminée</Badge>
                  )}
                </li>
              ))}
            </ul>
          </section>
        )
      }
    </Loaded>
  )
}

export function DuplicatesPage(): ReactNode {
  const query = useList('GET /api/users', { query: {} })
  const [pair, setPair] = useState<[User, User]>()
  return (
    <Page
      title="Doublons"
      lead="Réunissez les deux fiches d'une même personne : tout son historique suit."
      actions={
        <LinkButton icon={ArrowLeft} to="/admin/users">
          Utilisateurs
        </LinkButton>
      }
    >
      <Loaded query={query} failure="Une erreur est survenue lors du chargement des utilisateurs.">
        {(users) => (
          <>
            <Suggestions users={users} onCompare={setPair} />
            <AnyTwo users={users} onCompare={setPair} />
          </>
        )}
      </Loaded>
      <Merges />
      {pair && <MergeDialog pair={pair} users={query.data ?? []} onClose={() => setPair(undefined)} />}
    </Page>
  )
}
