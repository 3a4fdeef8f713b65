import { CalendarOff } from 'lucide-react'
import type { ReactNode } from 'react'
import { formatLongDate, formatTime } from '#shared/platform/format'
import { formatEuros } from '#shared/platform/money'
import { seasonName } from '#shared/platform/season'
import { chequeAdvice, NO_OPEN_PERIOD, type Offer } from '#shared/season/enrolment/preinscriptions'
import type { Plan } from '#shared/season/memberships/plans'
import { useClub } from '../../../lib/queries'
import { ClubContact } from '../../../ui/club-contact'
import { useField } from '../../../ui/field'
import { Submit } from '../../../ui/form'
import { TextField } from '../../../ui/inputs'
import { Banner, Empty } from '../../../ui/states'
import './preinscriptions.css'

export const FAILURE = 'Une erreur est survenue'
export const BLANK = { firstName: '', lastName: '', birthDate: '', planId: '' }

export function leadOf(offer?: Offer): string | undefined {
  if (!offer?.period) return undefined
  const { season, endsAt } = offer.period
  return `Saison ${seasonName(season)}, jusqu'au ${formatLongDate(endsAt)} à ${formatTime(endsAt)}`
}

/** Shows its children only while there is something to pre-inscribe for. */
export function WhileOpen({ offer, children }: { offer: Offer; children: ReactNode }): ReactNode {
  if (offer.period && offer.plans.length > 0) return children
  return (
    <Empty icon={CalendarOff} title={offer.period ? "Aucun forfait n'est proposé pour le moment." : NO_OPEN_PERIOD}>
      <ClubContact />
    </Empty>
  )
}

export function IdentityFields({ path = '' }: { path?: string }): ReactNode {
  return (
    <div className="pair">
      <TextField name={`${path}firstName`} label="Prénom" autoComplete="given-name" />
      <TextField name={`${path}lastName`} label="Nom" autoComplete="family-name" />
      <TextField name={`${path}birthDate`} label="Date de naissance" type="date" />
    </div>
  )
}

export function PlanField({ name: path, plans }: { name: string; plans: Plan[] }): ReactNode {
  const { value, set, control, notes } = useField<string>({ name: path, hint: 'Choisissez un forfait pour la saison.' })
  return (
    <fieldset className="field" aria-describedby={control['aria-describedby']}>
      <legend>Type de licence</legend>
      {notes}
      <div className="grid plan-choices">
        {plans.map(({ id, name, priceCents, features }, index) => (
          <div key={id} className="plan-choice">
            <label className="choice">
              <input
                type="radio"
                name={control.id}
                ref={index === 0 ? control.ref : undefined}
                checked={id === value}
                onChange={() => set(id)}
              />
              <strong>{name}</strong> <strong className="plan-choice-price">{formatEuros(priceCents)}</strong>
            </label>
            <ul className="muted small">
              {features.map((feature, place) => (
                <li key={place}>{feature}</li>
              ))}
            </ul>
          </div>
        ))}
      </div>
    </fieldset>
  )
}

export function Cheque({ priceCents }: { priceCents: number }): ReactNode {
  return <Banner kind="info">{chequeAdvice(priceCents, useClub().name)}</Banner>
}

export function SendButton(): ReactNode {
  return <Submit pendingLabel="Envoi en cours...">Valider la pré-inscription</Submit>
}
