import type { ReactNode } from 'react'
import { nameKey } from '#shared/people/members/family-rules'
import { PATHS } from '#shared/platform/paths'
import type { Application } from '#shared/season/enrolment/preinscriptions'
import { useSignedIn } from '../../../lib/me'
import { LinkButton } from '../../../ui/button'
import { isChild } from './family-draft'

/** All that the form says of whoever filled it, so that signing up does not ask again. */
function senderOf(people: Application[]): object {
  const household = people.find((each) => each.household?.guardian)?.household ?? people[0]?.household
  const { guardian, phone = '', address = '', postalCode = '', city = '', country } = household ?? {}
  const player = people.find((each) => !isChild(each) && (!guardian || nameKey(each) === nameKey(guardian)))
  const { firstName = '', lastName = '' } = guardian ?? player ?? {}
  return {
    account: { firstName, lastName, email: people[0]?.email },
    personal: { birthDate: player?.birthDate ?? '', gender: player?.gender, phone, address, postalCode, city, country },
  }
}

export function LoginOffer({ people, hasLogin }: { people: Application[]; hasLogin: boolean }): ReactNode {
  if (useSignedIn()) return null
  return (
    <section className="card stack">
      <h2>Votre espace membre</h2>
      <p>Vous y suivrez l'adhésion et les séances, et pourrez y signaler une absence.</p>
      <div className="row">
        {hasLogin ? (
          <LinkButton kind="primary" to={PATHS.login} state={{ email: people[0]?.email }}>
            Me connecter
          </LinkButton>
        ) : (
          <LinkButton kind="primary" to={PATHS.register} state={senderOf(people)}>
            Créer mon compte
          </LinkButton>
        )}
      </div>
    </section>
  )
}
