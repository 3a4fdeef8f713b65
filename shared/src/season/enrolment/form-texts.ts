import { GENDER_LABELS } from '../../people/genders'
import { fullName } from '../../platform/format'
import { formatEuros, sum } from '../../platform/money'
import { describeImage, describeParental } from '../memberships/checklist-rules'
import type { Application } from './preinscriptions'

type Priced = Pick<Application, 'priceCents' | 'discountCents' | 'isQueued'>

export const owedFor = ({ priceCents, discountCents = 0 }: Priced): number => priceCents - discountCents

export const describePrice = (priced: Priced): string =>
  formatEuros(owedFor(priced)) +
  (priced.discountCents ? `, remise famille de ${formatEuros(priced.discountCents)} déduite` : '')

/** What to pay for these people. Nothing is asked yet for someone who waits for a place. */
export function chequeAdvice(people: Priced[], club: string): string {
  const placed = people.filter(({ isQueued }) => !isQueued)
  const cents = sum(placed.map(owedFor))
  const queue = "Ne réglez rien pour une place en liste d'attente : nous vous écrirons si elle se libère."
  if (cents === 0) return placed.length < people.length ? queue : "Ce forfait est gratuit : vous n'avez rien à régler."
  const cheque = `Veuillez préparer un chèque de ${formatEuros(cents)} à l'ordre de «\u00a0${club}\u00a0». Il sera encaissé en septembre, ou dès sa remise si la saison a commencé.`
  return placed.length < people.length ? `${cheque} ${queue}` : cheque
}

export const describeGroup = ({ groupName, isQueued }: Application): string | undefined =>
  groupName && (isQueued ? `${groupName} (liste d'attente)` : groupName)

/** A form's details by heading, for screens, exports and a person's download. The club's own questions come apart. */
export const DETAILS: Record<string, (form: Application) => string | undefined> = {
  Genre: ({ gender }) => gender && GENDER_LABELS[gender],
  'Téléphone personnel': ({ phone }) => phone,
  Téléphone: ({ household }) => household?.phone,
  Adresse: ({ household }) => household?.address,
  'Code postal': ({ household }) => household?.postalCode,
  Ville: ({ household }) => household?.city,
  Pays: ({ household }) => household?.country,
  'Responsable légal': ({ household }) => household?.guardian && fullName(household.guardian),
  "Contact d'urgence": ({ household }) => household && `${household.emergency.name}, ${household.emergency.phone}`,
  Règlement: ({ household }) => (household?.acceptsRules ? 'Accepté' : undefined),
  Santé: ({ consents }) => (consents?.attestsHealth ? 'Attestation' : undefined),
  'Autorisation parentale': ({ consents }) => consents?.parental && describeParental(consents.parental),
  "Droit à l'image": ({ consents }) => consents && describeImage([consents]),
}

/** Those that were given, then the answers. */
export const detailsOf = (form: Application): [label: string, value: string][] =>
  [
    ...Object.entries(DETAILS).map(([label, read]) => [label, read(form)]),
    ...(form.answers ?? []).map(({ label, value }) => [label, value]),
  ].filter((pair): pair is [string, string] => Boolean(pair[1]))
