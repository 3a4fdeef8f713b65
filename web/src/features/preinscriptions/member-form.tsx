import { UserPlus } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { Reply } from '#shared/contract'
import { fullName } from '#shared/format'
import { formatEuros } from '#shared/money'
import { applicationInput, type Preinscription } from '#shared/preinscriptions'
import { useRead, useWrite } from '../../lib/queries'
import { useUrlState } from '../../lib/url-state'
import { Banner } from '../../ui/banner'
import { Button } from '../../ui/button'
import { Form, useSchemaForm } from '../../ui/form'
import { Page } from '../../ui/page'
import { Loaded } from '../../ui/states'
import { BLANK, FAILURE, IdentityFields, leadOf, PlanField, SendButton, WhileOpen } from './application-fields'
import { Recorded } from './outcome'

type Mine = Reply<'GET /api/me/preinscriptions'>
type Relative = Mine['members'][number]

export function PreinscriptionPage(): ReactNode {
  const query = useRead('GET /api/me/preinscriptions')
  const [done, setDone] = useState<Preinscription>()
  return (
    <div className="preinscription">
      <Page title="Pré-inscription" lead={leadOf(query.data)}>
        {done ? (
          <Recorded application={done}>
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
      <p className="small">Pour changer de licence, validez à nouveau le formulaire pour la même personne.</p>
    </Banner>
  )
}

function MemberForm({ mine, onDone }: { mine: Mine; onDone: (row: Preinscription) => void }): ReactNode {
  const { members, items, plans } = mine
  const send = useWrite('POST /api/me/preinscriptions')
  const [url] = useUrlState()
  const [person, setPerson] = useState(
    members.find(({ id }) => id === url.get('member')) ??
      members.find(({ id }) => !items.some(({ memberId }) => memberId === id)),
  )

  const prefill = (relative?: Relative): typeof BLANK => ({
    ...BLANK,
    firstName: relative?.firstName ?? '',
    lastName: (relative ?? members[0])?.lastName ?? '',
    birthDate: relative?.birthDate ?? '',
  })
  const form = useSchemaForm(applicationInput, prefill(person))

  function choose(relative?: Relative): void {
    setPerson(relative)
    form.reset({ ...prefill(relative), planId: form.getValues('planId') })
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
      </fieldset>
      <IdentityFields />
      <PlanField plans={plans} />
    </Form>
  )
}
