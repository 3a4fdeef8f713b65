import type { ReactNode } from 'react'
import * as z from 'zod'
import { settings } from '#shared/platform/settings'
import { typedLines } from '../../../../lib/typed-lines'
import { CheckboxField, TextAreaField, TextField } from '../../../../ui/inputs'
import { SectionForm, type SectionProps } from './section'

const treasury = settings.pick({ treasurerEmail: true, monthlyExport: true, vatMention: true, paymentTerms: true })

export function Treasury({ current }: SectionProps): ReactNode {
  return (
    <SectionForm current={current} schema={treasury} toDraft={treasury.parse}>
      <TextField
        name="treasurerEmail"
        label="Email du trésorier"
        type="email"
        hint="Sans adresse, ses emails vont à qui a le rôle de trésorier, ou sinon à un administrateur."
      />
      <CheckboxField name="monthlyExport" label="Lui envoyer chaque mois l'export comptable" />
      <TextField name="vatMention" label="Mention de TVA" hint="Imprimée sur les factures." />
      <TextAreaField
        name="paymentTerms"
        label="Conditions de paiement"
        rows={5}
        hint="Imprimées sur les factures : IBAN du club, escompte, pénalités de retard."
      />
    </SectionForm>
  )
}

const divisions = z.object({ divisions: typedLines(settings.shape.divisions) })

export function Divisions({ current }: SectionProps): ReactNode {
  return (
    <SectionForm current={current} schema={divisions} toDraft={(all) => ({ divisions: all.divisions.join('\n') })}>
      <TextAreaField
        name="divisions"
        label="Divisions proposées"
        rows={8}
        hint="Une par ligne. Une équipe garde sa division si vous la retirez de la liste."
      />
    </SectionForm>
  )
}

const options = settings.pick({
  shopOpen: true,
  playEnabled: true,
  giftsEnabled: true,
  giftsOnline: true,
  shiftsEnabled: true,
  grantsEnabled: true,
  requireApproval: true,
  bookingNeedsMembership: true,
})

export function Options({ current }: SectionProps): ReactNode {
  return (
    <SectionForm current={current} schema={options} toDraft={options.parse}>
      <CheckboxField
        name="shopOpen"
        label="Boutique ouverte"
        hint="Fermée, elle quitte le menu des membres et ne prend pas de commande."
      />
      <CheckboxField
        name="playEnabled"
        label="Rotation des terrains et tournois internes"
        hint="Décochez si le club ne s'en sert pas : leurs liens et leurs écrans disparaissent."
      />
      <CheckboxField
        name="giftsEnabled"
        label="Dons et abandons de frais"
        hint="Le trésorier les suit sous « Paiements », où il règle aussi les reçus fiscaux."
      />
      <CheckboxField
        name="giftsOnline"
        label="Dons en ligne"
        hint={
          current.isPaidOnline
            ? 'Ajoute « Faire un don » au site. Il faut aussi la case ci-dessus.'
            : "Aucun don ne peut aboutir pour l'instant : connectez d'abord HelloAsso et activez le paiement en ligne, sous « Paiement »."
        }
      />
      <CheckboxField
        name="shiftsEnabled"
        label="Postes de bénévoles"
        hint="Ajoute « Demander des bénévoles » à la page d'un événement, et compte leurs heures."
      />
      <CheckboxField
        name="grantsEnabled"
        label="Demandes de subvention"
        hint="Ajoute à « Budget et AG » un classeur des chiffres que demande une mairie."
      />
      <CheckboxField
        name="requireApproval"
        label="Valider chaque nouveau compte"
        hint="Un nouveau compte attend l'accord d'un administrateur avant de voir ce qui est réservé aux membres."
      />
      <CheckboxField
        name="bookingNeedsMembership"
        label="Réserver les créneaux aux adhérents de la saison"
        hint="Un entraîneur ou un administrateur peut toujours inscrire quelqu'un, pour un essai par exemple."
      />
    </SectionForm>
  )
}
