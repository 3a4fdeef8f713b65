import { useQuery } from '@tanstack/react-query'
import { useState, type ReactNode } from 'react'
import { Link } from 'react-router-dom'
import type { Reply } from '#shared/platform/contract'
import { PATHS } from '#shared/platform/paths'
import { CONFIRMATION_DAYS, visitorInput, type Application } from '#shared/season/enrolment/preinscriptions'
import type { Plan } from '#shared/season/memberships/plans'
import { api } from '../../../lib/api'
import { hasCode } from '../../../lib/errors'
import { useRead, useWrite } from '../../../lib/queries'
import { useLinkValue } from '../../../lib/url-state'
import { Button } from '../../../ui/button'
import { Form, useSchemaForm } from '../../../ui/form'
import { TextField } from '../../../ui/inputs'
import { Page } from '../../../ui/page'
import { Banner, Loaded } from '../../../ui/states'
import { BLANK, FAILURE, leadOf, SendButton, WhileOpen } from './application-fields'
import { Outcome, Recorded } from './outcome'
import { PeopleFields } from './people-fields'

const INVITATION = 'POST /api/public/preinscriptions/invitation'

export function JoinPage(): ReactNode {
  const query = useRead('GET /api/public/preinscriptions/offer')
  const token = useLinkValue('invitation')
  const invitation = useQuery({
    queryKey: [INVITATION, token],
    queryFn: () => api(INVITATION, { body: { token } }),
    enabled: Boolean(token),
  })
  const isExpired = hasCode(invitation.error, 'link_expired', 'invalid_input')
  return (
    <div className="preinscription centred">
      <Page title="Pré-inscription" lead={leadOf(query.data)}>
        <Loaded query={query} failure={FAILURE}>
          {(offer) => (
            <WhileOpen offer={offer}>
              {isExpired && <Banner kind="warning">{invitation.error?.message}</Banner>}
              {!token || isExpired ? (
                <VisitorForm plans={offer.plans} />
              ) : (
                <Loaded query={invitation} failure={FAILURE}>
                  {(invited) => <RenewalForm plans={offer.plans} token={token} invited={invited} />}
                </Loaded>
              )}
            </WhileOpen>
          )}
        </Loaded>
      </Page>
    </div>
  )
}

const privacy = (
  <p className="muted small">
    Ces informations ne servent qu'à l'adhésion : voir la <Link to={PATHS.privacy}>politique de confidentialité</Link>.
  </p>
)

function VisitorForm({ plans }: { plans: Plan[] }): ReactNode {
  const send = useWrite('POST /api/public/preinscriptions')
  const form = useSchemaForm(visitorInput, { email: '', people: [BLANK] })
  const [sentTo, setSentTo] = useState('')

  if (sentTo)
    return (
      <Outcome title="Plus qu'une étape : confirmez votre adresse">
        <p>
          Nous avons écrit à <strong>{sentTo}</strong>. La pré-inscription comptera quand vous aurez suivi le lien reçu,
          valable {CONFIRMATION_DAYS} jours. Pensez à regarder dans les courriers indésirables.
        </p>
        <div className="row">
          <Button onClick={() => setSentTo('')}>Corriger ou renvoyer</Button>
        </div>
      </Outcome>
    )

  return (
    <Form
      form={form}
      onSubmit={(body) => send({ body }).then(() => setSentTo(body.email))}
      failure={FAILURE}
      actions={<SendButton />}
    >
      <p className="muted">
        Un seul formulaire pour toute la famille. Vous avez un compte ?{' '}
        <Link to={PATHS.preinscription}>Passez par votre espace membre</Link>.
      </p>
      <TextField
        name="email"
        label="Email"
        type="email"
        autoComplete="email"
        hint="Pour un enfant, celui d'un parent. Un lien de confirmation y sera envoyé."
      />
      <PeopleFields plans={plans} />
      {privacy}
    </Form>
  )
}

const renewal = visitorInput.pick({ people: true })

interface RenewalProps {
  plans: Plan[]
  token: string
  invited: Reply<typeof INVITATION>
}

function RenewalForm({ plans, token, invited }: RenewalProps): ReactNode {
  const send = useWrite('POST /api/public/preinscriptions/renewal')
  const form = useSchemaForm(renewal, { people: invited.people.map((person) => ({ ...BLANK, ...person })) })
  const [done, setDone] = useState<Application[]>()
  if (done) return <Recorded people={done} />
  return (
    <Form
      form={form}
      onSubmit={async ({ people }) => setDone((await send({ body: { token, people } })).people)}
      failure={FAILURE}
      actions={<SendButton />}
    >
      <p className="muted lines">
        Renouvellement pour <strong>{invited.email}</strong> : vérifiez, retirez ceux qui ne reviennent pas, et validez.
      </p>
      <PeopleFields plans={plans} />
      {privacy}
    </Form>
  )
}
