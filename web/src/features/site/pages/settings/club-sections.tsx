import type { ReactNode } from 'react'
import * as z from 'zod'
import { imageUrl } from '#shared/platform/file-rules'
import { plural } from '#shared/platform/format'
import { settings } from '#shared/platform/settings'
import { uploadPicture, type Picture } from '../../../../lib/pictures'
import { NumberField, RankField, TextAreaField, TextField } from '../../../../ui/inputs'
import { PictureField } from '../../../../ui/picture-field'
import { parseCoordinates } from './coordinates'
import { SectionForm, type SectionProps } from './section'

const identity = settings.pick({ name: true, tagline: true, labelStars: true }).extend({
  foundedYear: z
    .custom<number | ''>()
    .transform((year) => (year === '' ? null : year))
    .pipe(settings.shape.foundedYear),
  logo: z.custom<Picture>(),
})
const LABELS = ['Aucun label', ...[1, 2, 3, 4, 5].map((stars) => plural(stars, 'étoile'))]

export function Identity({ current }: SectionProps): ReactNode {
  return (
    <SectionForm
      current={current}
      schema={identity}
      toDraft={({ name, tagline, labelStars, foundedYear, logoId }) => ({
        name,
        tagline,
        labelStars,
        foundedYear: foundedYear ?? ('' as const),
        logo: { url: logoId && imageUrl(logoId), file: null },
      })}
      toChanges={async ({ logo, ...values }) => ({ ...values, logoUploadId: await uploadPicture(logo) })}
    >
      <TextField name="name" label="Nom du club" />
      <TextField name="tagline" label="Slogan" />
      <div className="pair">
        <NumberField name="foundedYear" label="Année de fondation" />
        <RankField name="labelStars" label="Label de l'école de badminton" labels={LABELS} first={0} />
      </div>
      <PictureField name="logo" label="Logo" />
    </SectionForm>
  )
}

const contacts = settings.pick({ venue: true, address: true, phone: true, messaging: true, email: true }).extend({
  map: z
    .string()
    .refine(
      (typed) => !typed.trim() || parseCoordinates(typed),
      'Indiquez une latitude et une longitude, comme 48.58, 7.75',
    )
    .transform(parseCoordinates),
})

export function Contacts({ current }: SectionProps): ReactNode {
  return (
    <SectionForm
      current={current}
      schema={contacts}
      toDraft={({ venue, address, phone, messaging, email, map }) => ({
        ...{ venue, address, phone, messaging, email },
        map: map ? `${map.latitude}, ${map.longitude}` : '',
      })}
    >
      <TextField name="venue" label="Lieu de jeu" hint="C'est aussi le lieu des séances générées." />
      <TextAreaField name="address" label="Adresse postale" rows={2} />
      <div className="pair">
        <TextField name="phone" label="Téléphone" type="tel" />
        <TextField name="messaging" label="Numéro de messagerie" type="tel" hint="WhatsApp, Signal..." />
      </div>
      <TextField name="email" label="Email de contact" type="email" />
      <TextField
        name="map"
        label="Position sur la carte"
        placeholder="48.58, 7.75"
        hint="Latitude et longitude, ou l'adresse complète du lieu sur OpenStreetMap ou Google Maps."
      />
    </SectionForm>
  )
}

const legal = settings.pick({
  legalForm: true,
  registerReference: true,
  siret: true,
  publisher: true,
  retentionYears: true,
})

export function Legal({ current }: SectionProps): ReactNode {
  return (
    <SectionForm current={current} schema={legal} toDraft={legal.parse}>
      <TextField
        name="legalForm"
        label="Forme juridique"
        hint="Association loi 1901 ou, en Alsace-Moselle, association de droit local."
      />
      <TextField
        name="registerReference"
        label="Inscription au registre"
        hint="Numéro RNA ou AMALIA, ou volume et folio."
      />
      <div className="pair">
        <TextField name="siret" label="SIRET ou SIREN" inputMode="numeric" />
        <TextField name="publisher" label="Responsable de la publication" />
      </div>
      <NumberField
        name="retentionYears"
        label="Conservation des anciens membres, en années"
        min={1}
        hint="Annoncée dans la politique de confidentialité ; 3 ans au plus est l'usage. Passé ce délai, « Données personnelles » propose de les effacer."
      />
    </SectionForm>
  )
}
