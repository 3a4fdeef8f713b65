import { UserPlus, UsersRound } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { Family } from '#shared/families'
import { useRead } from '../../lib/queries'
import { Button } from '../../ui/button'
import { Page } from '../../ui/page'
import { Empty, Loaded, Skeleton } from '../../ui/states'
import { AddChild } from './add-child'
import { Guardians } from './guardians'
import { ReceivedCard } from './received-card'
import { RelativeCard } from './relative-card'
import './families.css'

function Members({ family }: { family: Family }): ReactNode {
  const [holder, ...dependants] = family.members
  return (
    <>
      {family.received.map((invitation) => (
        <ReceivedCard key={invitation.memberId} invitation={invitation} />
      ))}
      {holder && holder.guardians.length > 0 && (
        <section className="card stack tight">
          <h2>Vos responsables</h2>
          <p className="muted">
            Ils voient votre profil, vous inscrivent, et reçoivent les emails qui vous concernent.
          </p>
          <Guardians member={holder} />
        </section>
      )}
      {dependants.length === 0 && family.received.length === 0 && (
        <Empty icon={UsersRound} title="Aucun enfant sur votre compte">
          Ajoutez vos enfants : vous pourrez les inscrire aux séances, les pré-inscrire et voir leur licence. Si l'autre
          parent l'a déjà fait, demandez-lui plutôt de vous inviter.
        </Empty>
      )}
      <div className="grid relatives">
        {dependants.map((member) => (
          <RelativeCard key={member.id} member={member} />
        ))}
      </div>
    </>
  )
}

export function FamilyPage(): ReactNode {
  const query = useRead('GET /api/me/family')
  const [adding, setAdding] = useState(false)
  return (
    <Page
      title="Ma famille"
      actions={
        <Button kind="primary" icon={UserPlus} disabled={!query.data} onClick={() => setAdding(true)}>
          Ajouter un enfant
        </Button>
      }
    >
      <Loaded
        query={query}
        failure="Une erreur est survenue lors du chargement de votre famille."
        skeleton={<Skeleton count={2} height="16rem" layout="grid" />}
      >
        {(family) => <Members family={family} />}
      </Loaded>
      {adding && <AddChild family={query.data?.members ?? []} onClose={() => setAdding(false)} />}
    </Page>
  )
}
