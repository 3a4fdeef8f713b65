import { UserPlus, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { useFieldArray, useWatch } from 'react-hook-form'
import { sum } from '#shared/platform/money'
import { MAX_APPLICANTS, type ApplicationInput } from '#shared/season/enrolment/preinscriptions'
import type { Plan } from '#shared/season/memberships/plans'
import { Button } from '../../../ui/button'
import { BLANK, Cheque, IdentityFields, PlanField } from './application-fields'

interface Family {
  people: ApplicationInput[]
}

/** Everyone who will play, as `people`, and the cheque for them all. */
export function PeopleFields({ plans }: { plans: Plan[] }): ReactNode {
  const { fields, append, remove } = useFieldArray<Family>({ name: 'people' })
  const people = useWatch<Family, 'people'>({ name: 'people' })
  const prices = people.flatMap(({ planId }) => plans.find(({ id }) => id === planId)?.priceCents ?? [])
  return (
    <>
      {fields.map(({ id }, index) => (
        <section key={id} className="card stack" aria-label={`Personne ${index + 1}`}>
          <div className="row spread">
            <h2>{fields.length > 1 ? `Personne ${index + 1}` : 'Qui jouera ?'}</h2>
            {fields.length > 1 && (
              <Button
                kind="quiet"
                icon={X}
                aria-label={`Retirer la personne ${index + 1}`}
                onClick={() => remove(index)}
              >
                Retirer
              </Button>
            )}
          </div>
          <IdentityFields path={`people.${index}.`} />
          <PlanField name={`people.${index}.planId`} plans={plans} />
        </section>
      ))}
      {fields.length < MAX_APPLICANTS && (
        <div>
          <Button icon={UserPlus} onClick={() => append({ ...BLANK, lastName: people.at(-1)?.lastName ?? '' })}>
            Ajouter une personne
          </Button>
        </div>
      )}
      {prices.length === people.length && <Cheque priceCents={sum(prices)} />}
    </>
  )
}
