import { UserPlus } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { useWatch } from 'react-hook-form'
import { Link } from 'react-router-dom'
import type { Reply } from '#shared/platform/contract'
import { fullName } from '#shared/platform/format'
import { formatEuros } from '#shared/platform/money'
import { PATHS } from '#shared/platform/paths'
import { applicationInput, type Preinscription, type Relative } from '#shared/season/enrolment/preinscriptions'
import { useRead, useWrite } from '../../../lib/queries'
import { useUrlState } from '../../../lib/url-state'
import { Button } from '../../../ui/button'
import { Form, useSchemaForm } from '../../../ui/form'
import { Page } from '../../../ui/page'
import { Banner, Loaded } from '../../../ui/states'
import { BLANK, Cheque, FAILURE, IdentityFields, leadOf, PlanField, SendButton, WhileOpen } from './application-fields'
import { Recorded } from './outcome'

type Mine = Reply<'GET /api/me/preinscriptions'>

export function PreinscriptionPage(): ReactNode {
  const query = useRead('GET /api/me/preinscriptions')
  const [done, setDone] = useState<Preinscription>()
  return (
    <div className="preinscription">
      <Page title="Pré-inscription" lead={leadOf(query.data)}>
        {done ? (
          <Recorded people={[done]}>
            <Button icon={UserPlus} onClick={() => setDone(undefined)}>
              Pré-inscrire une autre personne
            </Button>
          </Recorded>
        ) : (
          <Loaded query={query} failure={FAILURE}>
            {(mine) => (
              <WhileOpen offer={mine}>
                <AlreadyDone rows={mine.items} />
                <MemberForm mine={mine} onDone={setDone} />
              </WhileOpen>
            )}
          </Loaded>
        )}
      </Page>
    </div>
  )
}

function AlreadyDone({ rows }: { rows: Preinscription[] }): ReactNode {
  if (rows.length === 0) return null
  return (
    <Banner kind="success">
      <strong>Déjà enregistré pour cette saison</strong>
      <ul>
        {rows.map((row) => (
          <li key={row.id}>
            {fullName(row)} : {row.planName}, {formatEuros(row.priceCents)}
          </li>
        ))}
      </ul>
      <p className="small">Pour changer de forfait, validez à nouveau le formulaire pour la même personne.</p>
    </Banner>
  )
}

function MemberForm({ mine, onDone }: { mine: Mine; onDone: (row: Preinscription) => void }): ReactNode {
  const { members, items, plans } = mine
  const send = useWrite('POST /api/me/preinscriptions')
  const asked = useUrlState()[0].get('member')
  const waiting = members.filter(({ id }) => !items.some(({ memberId }) => memberId === id))
  // A parent who does not play comes after the children who did.
  const [person, setPerson] = useState(
    members.find(({ id }) => id === asked) ?? waiting.find(({ planId }) => planId) ?? waiting[0],
  )

  const prefill = (relative?: Relative): typeof BLANK => ({
    planId: relative?.planId ?? '',
    firstName: relative?.firstName ?? '',
    lastName: (relative ?? members[0])?.lastName ?? '',
    birthDate: relative?.birthDate ?? '',
  })
  const form = useSchemaForm(applicationInput, prefill(person))
  const planId = useWatch({ control: form.control, name: 'planId' })
  const plan = plans.find(({ id }) => id === planId)

  function choose(relative?: Relative): void {
    setPerson(relative)
    form.reset({ ...prefill(relative), planId: relative?.planId ?? planId })
  }

  return (
    <Form
      form={form}
      onSubmit={async (body) => onDone(await send({ body }))}
      failure={FAILURE}
      actions={<SendButton />}
    >
      <fieldset className="field">
        <legend>Pour qui ?</legend>
        <div className="row applicants">
          {[...members, undefined].map((relative) => (
            <label key={relative?.id ?? 'other'} className="choice">
              <input type="radio" name="who" checked={relative?.id === person?.id} onChange={() => choose(relative)} />
              {relative ? fullName(relative) : 'Un enfant ou un proche'}
            </label>
          ))}
        </div>
        <p className="muted small">
          Pour retrouver un enfant ici et réserver pour lui, ajoutez-le à <Link to={PATHS.family}>votre famille</Link>.
        </p>
      </fieldset>
      <IdentityFields />
      <PlanField name="planId" plans={plans} />
      {plan && <Cheque priceCents={plan.priceCents} />}
    </Form>
  )
}
