import type { ReactNode } from 'react'
import { CheckboxField, TextField } from '../../../ui/inputs'

interface Props {
  hasChild: boolean
  asksEmail: boolean
  rules: string | null
}

export function HouseholdFields({ hasChild, asksEmail, rules }: Props): ReactNode {
  return (
    <section className="card stack" aria-labelledby="household">
      <h2 id="household">Vos coordonnées</h2>
      {hasChild && (
        <div className="pair">
          <TextField
            name="household.guardian.firstName"
            label="Prénom du responsable légal"
            autoComplete="given-name"
          />
          <TextField name="household.guardian.lastName" label="Nom du responsable légal" autoComplete="family-name" />
        </div>
      )}
      <div className="pair">
        {asksEmail && (
          <TextField
            name="email"
            label="Email"
            type="email"
            autoComplete="email"
            hint="Pour un enfant, celui d'un parent. Un lien de confirmation y sera envoyé."
          />
        )}
        <TextField name="household.phone" label="Téléphone" type="tel" autoComplete="tel" />
      </div>
      <TextField name="household.address" label="Adresse" autoComplete="street-address" />
      <div className="pair">
        <TextField name="household.postalCode" label="Code postal" autoComplete="postal-code" />
        <TextField name="household.city" label="Ville" autoComplete="address-level2" />
        <TextField name="household.country" label="Pays" hint="À remplir hors de France." autoComplete="country-name" />
      </div>
      <div className="pair">
        <TextField name="household.emergency.name" label="Personne à prévenir en cas d'urgence" autoComplete="off" />
        <TextField name="household.emergency.phone" label="Son téléphone" type="tel" autoComplete="off" />
      </div>
      {rules && (
        <>
          <details>
            <summary>Lire le règlement du club</summary>
            <p className="lines small">{rules}</p>
          </details>
          <CheckboxField name="household.acceptsRules" label="J'accepte le règlement du club" />
        </>
      )}
    </section>
  )
}
