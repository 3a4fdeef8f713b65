import { UserPlus } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { Link } from 'react-router-dom'
import type { Plan } from '#shared/plans'
import { CONFIRMATION_DAYS, visitorInput } from '#shared/preinscriptions'
import { useRead, useWrite } from '../../lib/queries'
import { Button } from '../../ui/button'
import { Form, useSchemaForm } from '../../ui/form'
import { TextField } from '../../ui/inputs'
import { Page } from '../../ui/page'
import { Loaded } from '../../ui/states'
import { BLANK, FAILURE, IdentityFields, leadOf, PlanField, SendButton, WhileOpen } from './application-fields'
import { Outcome } from './outcome'

export function JoinPage(): ReactNode {
  const query = useRead('GET /api/public/preinscriptions/offer')
  return (
    <div className="preinscription centred">
      <Page title="Pré-inscription" lead={leadOf(query.data)}>
        <Loaded query={query} failure={FAILURE}>
          {(offer) => (
            <WhileOpen offer={offer}>
              <VisitorForm plans={offer.plans} />
            </WhileOpen>
          )}
        </Loaded>
      </Page>
    </div>
  )
}

function VisitorForm({ plans }: { plans: Plan[] }): ReactNode {
  const send = useWrite('POST /api/public/preinscriptions')
  const form = useSchemaForm(visitorInput, { ...BLANK, email: '' })
  const [sentTo, setSentTo] = useState('')

  function startSibling(): void {
    form.reset({ ...BLANK, lastName: form.getValues('lastName'), email: sentTo })
    setSentTo('')
  }

  if (sentTo)
    return (
      <Outcome title="Plus qu'une étape : confirmez votre adresse">
        <p>
          Nous avons écrit à <strong>{sentTo}</strong>. La pré-inscription comptera quand vous aurez suivi le lien reçu,
          valable {CONFIRMATION_DAYS} jours. Pensez à regarder dans les courriers indésirables.
        </p>
        <div className="row">
          <Button icon={UserPlus} onClick={startSibling}>
            Pré-inscrire une autre personne
          </Button>
          <Button kind="quiet" onClick={() => setSentTo('')}>
            Corriger ou renvoyer
          </Button>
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
        Un formulaire par personne qui jouera. Vous avez un compte ?{' '}
        <Link to="/preinscription">Passez par votre espace membre</Link>.
      </p>
      <IdentityFields />
      <TextField
        name="email"
        label="Email"
        type="email"
        autoComplete="email"
        hint="Pour un enfant, celui d'un parent. Un lien de confirmation y sera envoyé."
      />
      <PlanField plans={plans} />
      <p className="muted small">
        Ces informations ne servent qu'à l'adhésion : voir la <Link to="/privacy">politique de confidentialité</Link>.
      </p>
    </Form>
  )
}
