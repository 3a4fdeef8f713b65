import { useQuery } from '@tanstack/react-query'
import { ArrowLeftRight, Merge } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { MergedField } from '#shared/family-rules'
import type { User } from '#shared/members'
import { useAction } from '../../lib/action'
import { readOptions, useWrite } from '../../lib/queries'
import { Banner, ErrorBanner } from '../../ui/banner'
import { Button } from '../../ui/button'
import { Dialog } from '../../ui/dialog'
import { Loaded } from '../../ui/states'
import { toast } from '../../ui/toast'
import { MergeTable } from './merge-table'

const weight = ({ account }: User): number =>
  account ? 1 + account.roles.length + (account.status === 'active' && !account.invitedAt ? 1 : 0) : 0

/** The login that is in use stays, or else the older record. */
const keptFirst = ([a, b]: [User, User]): [User, User] =>
  (weight(b) - weight(a) || a.createdAt.localeCompare(b.createdAt)) > 0 ? [b, a] : [a, b]

const loginsOf = ({ account, guardianIds }: User): string => String([account?.id, ...guardianIds.toSorted()])
const widensAccess = (a: User, b: User): boolean => loginsOf(a) !== loginsOf(b)

interface Props {
  pair: [User, User]
  users: User[]
  onClose: () => void
}

export function MergeDialog({ pair, users, onClose }: Props): ReactNode {
  const [[kept, duplicate], setPair] = useState(keptFirst(pair))
  const [take, setTake] = useState<MergedField[]>([])
  const [params, duplicateId] = [{ id: kept.id }, duplicate.id]
  const merge = useWrite('POST /api/members/{id}/merge')
  const { run, pending, error } = useAction(async () => {
    await merge({ params, body: { duplicateId, take } })
    toast('Fiches fusionnées')
    onClose()
  })
  // Once merged, the duplicate can no longer be read.
  const preview = useQuery({
    ...readOptions('GET /api/members/{id}/merge', { params, query: { duplicateId } }),
    enabled: !pending,
  })

  function swap(): void {
    setPair([duplicate, kept])
    setTake([])
  }

  return (
    <Dialog title="Fusionner deux fiches" wide onClose={onClose}>
      <Loaded query={preview} failure="Une erreur est survenue lors de la comparaison des fiches.">
        {(sides) => (
          <>
            <p className="muted">
              La fiche conservée reçoit tout ce que contient le doublon. Là où elles diffèrent, choisissez la bonne
              valeur. Une fusion est définitive.
            </p>
            <MergeTable {...sides} users={users} take={take} onTake={setTake} />
            {sides.kept.account && sides.duplicate.account && (
              <Banner kind="warning">
                Le compte {sides.duplicate.account.email} sera fermé, et son titulaire prévenu de se connecter avec{' '}
                {sides.kept.account.email}.
              </Banner>
            )}
            {widensAccess(sides.kept, sides.duplicate) && (
              <Banner kind="info">
                Les comptes et les responsables des deux fiches verront tout. Chacun peut saisir un nom sur le site :
                vérifiez qu'ils sont bien de la famille.
              </Banner>
            )}
            {sides.obstacle && <Banner kind="error">{sides.obstacle}</Banner>}
            <ErrorBanner error={error} failure="Une erreur est survenue lors de la fusion" />
            <div className="actions">
              <Button icon={ArrowLeftRight} disabled={pending} onClick={swap}>
                Inverser
              </Button>
              <Button
                kind="primary"
                icon={Merge}
                pending={pending}
                disabled={Boolean(sides.obstacle)}
                onClick={() => void run()}
              >
                Fusionner
              </Button>
            </div>
          </>
        )}
      </Loaded>
    </Dialog>
  )
}
