import { useQuery } from '@tanstack/react-query'
import { ArrowLeftRight, Merge } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { NewAccess } from '#shared/office/privacy/merging'
import type { MergedField } from '#shared/people/members/family-rules'
import type { User } from '#shared/people/members/members'
import { formatList } from '#shared/platform/format'
import type { FeeChoice } from '#shared/season/memberships/memberships'
import { readOptions, useAction, useWrite } from '../../../../lib/queries'
import { Button } from '../../../../ui/button'
import { Checkbox } from '../../../../ui/control'
import { Dialog } from '../../../../ui/dialog'
import { Banner, ErrorBanner, Loaded, toast } from '../../../../ui/states'
import { FeeChoices, isAnswered } from './fee-choices'
import { MergeTable } from './merge-table'

const weight = ({ account }: User): number =>
  account ? 1 + account.roles.length + (account.status === 'active' && !account.invitedAt ? 1 : 0) : 0

/** The login that is in use stays, or else the older record. */
const keptFirst = ([a, b]: [User, User]): [User, User] =>
  (weight(b) - weight(a) || a.createdAt.localeCompare(b.createdAt)) > 0 ? [b, a] : [a, b]

const accessByAccount = (gains: NewAccess[]): (NewAccess & { children: string[] })[] =>
  [...new Map(gains.map((gain) => [gain.accountId, gain])).values()].map((gain) => ({
    ...gain,
    children: [
      ...new Set(gains.flatMap(({ accountId, childName }) => (accountId === gain.accountId ? childName : []))),
    ],
  }))

interface Props {
  pair: [User, User]
  users: User[]
  onClose: () => void
}

export function MergeDialog({ pair, users, onClose }: Props): ReactNode {
  const [[kept, duplicate], setPair] = useState(keptFirst(pair))
  const [take, setTake] = useState<MergedField[]>([])
  const [grantAccessTo, setGranted] = useState<string[]>([])
  const [fees, setFees] = useState<FeeChoice[]>([])
  const [params, duplicateId] = [{ id: kept.id }, duplicate.id]
  const merge = useWrite('POST /api/members/{id}/merge')
  const { run, pending, error } = useAction(async () => {
    await merge({ params, body: { duplicateId, take, grantAccessTo, fees } })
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
    setGranted([])
    setFees([])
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
            {sides.newAccess.length > 0 && (
              <Banner kind="warning">
                <p>Chacun peut saisir un nom sur le site : vérifiez que ces comptes sont bien de la famille.</p>
                {accessByAccount(sides.newAccess).map(({ accountId, email, children }) => (
                  <Checkbox
                    key={accountId}
                    checked={grantAccessTo.includes(accountId)}
                    onChange={(on) =>
                      setGranted(on ? [...grantAccessTo, accountId] : grantAccessTo.filter((id) => id !== accountId))
                    }
                  >
                    <span className="lines">
                      Donner au compte {email} accès à {formatList(children)}
                    </span>
                  </Checkbox>
                ))}
              </Banner>
            )}
            {sides.fees.map((conflict) => (
              <FeeChoices key={conflict.season} conflict={conflict} choices={fees} onChange={setFees} />
            ))}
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
                disabled={
                  Boolean(sides.obstacle) ||
                  !sides.fees.every((each) => isAnswered(each, fees)) ||
                  sides.newAccess.some(({ accountId }) => !grantAccessTo.includes(accountId))
                }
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
