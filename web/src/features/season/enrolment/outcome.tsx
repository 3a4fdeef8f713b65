import type { ReactNode } from 'react'
import { formatDate, fullName } from '#shared/platform/format'
import { formatEuros, sum } from '#shared/platform/money'
import { seasonName } from '#shared/platform/season'
import type { Application } from '#shared/season/enrolment/preinscriptions'
import { Cheque } from './application-fields'

function bringIntoFocus(heading: HTMLElement | null): void {
  if (!heading) return
  heading.focus({ preventScroll: true })
  scrollTo(0, 0)
}

/** Takes the place of a form, and so the focus that its button had. */
export function Outcome({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="card stack">
      <h2 tabIndex={-1} ref={bringIntoFocus}>
        {title}
      </h2>
      {children}
    </section>
  )
}

function Person({ application }: { application: Application }): ReactNode {
  return (
    <dl className="application-facts">
      <dt>Pour</dt>
      <dd>{fullName(application)}</dd>
      <dt>Naissance</dt>
      <dd>{formatDate(application.birthDate)}</dd>
      <dt>Saison</dt>
      <dd>{seasonName(application.season)}</dd>
      <dt>Forfait</dt>
      <dd>
        {application.planName}, {formatEuros(application.priceCents)}
      </dd>
    </dl>
  )
}

export function Facts({ people }: { people: Application[] }): ReactNode {
  return people.map((application, index) => <Person key={index} application={application} />)
}

export function Recorded({ people, children }: { people: Application[]; children?: ReactNode }): ReactNode {
  return (
    <Outcome title="Votre pré-inscription a été enregistrée avec succès !">
      <Facts people={people} />
      <Cheque priceCents={sum(people.map(({ priceCents }) => priceCents))} />
      {children && <div className="row">{children}</div>}
    </Outcome>
  )
}
