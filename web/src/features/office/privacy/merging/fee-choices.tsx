import type { ReactNode } from 'react'
import { formatEuros } from '#shared/platform/money'
import { seasonName } from '#shared/platform/season'
import type { FeeChoice, FeeConflict } from '#shared/season/memberships/memberships'
import { Radios, toOptions } from '../../../../ui/control'
import { Banner } from '../../../../ui/states'

function describe({ planName, feeCents, paidCents, paidBeforeCents }: FeeConflict['kept']): string {
  const paid = [
    paidCents > 0 && `${formatEuros(paidCents)} payés`,
    paidBeforeCents > 0 && `${formatEuros(paidBeforeCents)} notés déjà réglés`,
  ]
  return `${planName}, ${formatEuros(feeCents)} (${paid.filter(Boolean).join(' et ') || 'rien de payé'})`
}

export const isAnswered = ({ season, asksPlan, asksPayment }: FeeConflict, choices: FeeChoice[]): boolean => {
  const { keep, isOnePayment } = choices.find((each) => each.season === season) ?? {}
  return (!asksPlan || keep !== undefined) && (!asksPayment || isOnePayment !== undefined)
}

const PAYMENTS = toOptions({
  true: 'Le même paiement, noté deux fois',
  false: 'Deux paiements : le club a un trop-perçu à rembourser',
})

interface Props {
  conflict: FeeConflict
  choices: FeeChoice[]
  onChange: (choices: FeeChoice[]) => void
}

/** Both records' memberships of one season, and what is to stay of them. */
export function FeeChoices({ conflict, choices, onChange }: Props): ReactNode {
  const { season, asksPlan, asksPayment } = conflict
  const choice = choices.find((each) => each.season === season)
  const choose = (answer: Partial<FeeChoice>): void =>
    onChange([...choices.filter((each) => each !== choice), { ...choice, season, ...answer }])
  const sides = {
    kept: `Fiche conservée : ${describe(conflict.kept)}`,
    duplicate: `Doublon : ${describe(conflict.duplicate)}`,
  }
  return (
    <Banner kind="warning">
      <p>
        <strong>Deux adhésions pour {seasonName(season)}.</strong> Une seule reste, avec les paiements des deux.
      </p>
      {asksPlan ? (
        <Radios
          legend="Forfait à garder"
          options={toOptions(sides)}
          value={choice?.keep}
          onChange={(keep) => choose({ keep: keep as FeeChoice['keep'] })}
        />
      ) : (
        Object.values(sides).map((side) => <p key={side}>{side}</p>)
      )}
      {asksPayment && (
        <Radios
          legend="La somme déjà réglée et le paiement sont"
          options={PAYMENTS}
          value={choice?.isOnePayment?.toString()}
          onChange={(value) => choose({ isOnePayment: value === 'true' })}
        />
      )}
    </Banner>
  )
}
