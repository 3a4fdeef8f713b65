import { UserCheck } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { Link } from 'react-router-dom'
import type { FormerMember } from '#shared/office/privacy/privacy'
import { formatDate, formatList, plural } from '#shared/platform/format'
import { ADMIN_PATHS } from '#shared/platform/paths'
import { api } from '../../../lib/api'
import { hasCode } from '../../../lib/errors'
import { useClub, useList } from '../../../lib/queries'
import { queryClient } from '../../../lib/query-client'
import { Button } from '../../../ui/button'
import { Checkbox } from '../../../ui/control'
import { Tick, useTicks } from '../../../ui/data-list/ticks'
import { Confirm } from '../../../ui/dialog'
import { MemberIconLink } from '../../../ui/people/member-link'
import { Banner, Empty, LoadedList, toast } from '../../../ui/states'
import { WhatStays } from './what-stays'

function Choice({ listed }: { listed: FormerMember[] }): ReactNode {
  // The list comes from an index, which may still name them.
  const [goneIds, setGoneIds] = useState<string[]>([])
  const [spared, setSpared] = useState<string[]>([])
  const [confirming, setConfirming] = useState(false)
  const people = listed
    .filter(({ id }) => !goneIds.includes(id))
    .toSorted((a, b) => a.lastActiveOn.localeCompare(b.lastActiveOn))
  const ticks = useTicks(people)
  const ticked = ticks.rows

  /** One request each, so that a failure loses nothing and the count shows the progress. */
  async function eraseTicked(): Promise<void> {
    for (const { id, name } of ticked) {
      await api('DELETE /api/former-members/{id}', { params: { id } }).catch((error: unknown) => {
        if (hasCode(error, 'not_former')) setSpared((names) => [...names, name])
        else if (!hasCode(error, 'not_found')) throw error
      })
      setGoneIds((ids) => [...ids, id])
    }
    setConfirming(false)
    toast('Effacement terminé')
    void queryClient.invalidateQueries()
  }

  return (
    <>
      {spared.length > 0 && (
        <Banner kind="info">
          Données conservées, en raison d'un nouveau lien avec le club : {formatList(spared)}.
        </Banner>
      )}
      {people.length === 0 ? (
        <Empty icon={UserCheck} title="Aucun ancien membre à effacer" />
      ) : (
        <div className="card stack tight">
          <Checkbox checked={ticked.length === people.length} onChange={(checked) => ticks.set(people, checked)}>
            Tout cocher ({people.length})
          </Checkbox>
          <ul className="ruled">
            {people.map((person) => (
              <li key={person.id}>
                <div>
                  <Tick ticks={ticks} row={person}>
                    {person.name}
                    <br />
                    <span className="muted small">
                      Dernière activité le {formatDate(person.lastActiveOn)}
                      {person.email && ` · ${person.email}`}
                    </span>
                  </Tick>
                </div>
                <MemberIconLink id={person.id} name={person.name} />
              </li>
            ))}
          </ul>
          <div>
            <Button kind="danger" disabled={ticked.length === 0} onClick={() => setConfirming(true)}>
              Effacer la sélection
            </Button>
          </div>
        </div>
      )}
      {confirming && (
        <Confirm
          title="Effacer ces anciens membres ?"
          action="Effacer"
          failure="L'effacement s'est interrompu. Relancez-le pour continuer."
          onConfirm={eraseTicked}
          onClose={() => setConfirming(false)}
        >
          <p role="status">
            <strong>{plural(ticked.length, 'personne')} à effacer</strong> pour toujours, sans email pour les prévenir.
          </p>
          <WhatStays />
        </Confirm>
      )}
    </>
  )
}

export function FormerMembers(): ReactNode {
  const query = useList('GET /api/former-members', { query: {} })
  return (
    <section className="stack">
      <h2>Anciens membres</h2>
      <p className="muted">
        Sans adhésion, inscription, commande ni connexion depuis{' '}
        <Link to={`${ADMIN_PATHS.settings}?section=legal`}>{plural(useClub().retentionYears, 'an')}</Link>. N'y figurent
        ni les responsables du club, ni les parents d'un membre actuel, ni ceux dont un paiement est en attente.
      </p>
      <LoadedList query={query} failure="Les anciens membres n'ont pas pu être chargés.">
        {(listed, isWhole) => (isWhole || listed.length > 0) && <Choice listed={listed} />}
      </LoadedList>
    </section>
  )
}
