import type { Message } from '#platform/message'
import { formatDate } from '#shared/platform/format'
import { formatEuros, sum } from '#shared/platform/money'
import { PATHS } from '#shared/platform/paths'
import { seasonName } from '#shared/platform/season'
import { chequeAdvice, CONFIRMATION_DAYS, type Application } from '#shared/season/enrolment/preinscriptions'

/** Anyone can have this sent to any address, so it holds not one typed word. */
export const pleaseConfirm = (applications: Application[], token: string): Message => ({
  subject: 'Confirmez votre pré-inscription',
  paragraphs: [
    'Une pré-inscription a été demandée avec cette adresse.',
    applications
      .map(
        ({ season, planName, priceCents }) =>
          `Saison ${seasonName(season)}, forfait « ${planName} » : ${formatEuros(priceCents)}`,
      )
      .join('\n'),
    `Elle ne comptera qu'une fois confirmée. Ce lien est valable ${CONFIRMATION_DAYS} jours.`,
  ],
  action: { label: 'Confirmer ma pré-inscription', path: `${PATHS.joinConfirm}#token=${token}` },
  footnote: "Si vous n'avez rien demandé, ignorez ce message : rien ne sera enregistré.",
})

/** Enough to tell siblings apart, and too little to carry a link, a number or a sentence. */
const PLAIN_FIRST_NAME = /^\p{L}{1,15}(?:[ '’-]\p{L}{1,15})?$/u

function confirmation({ firstName, birthDate, season, planName }: Application): string {
  const person = PLAIN_FIRST_NAME.test(firstName) ? firstName : `la personne née le ${formatDate(birthDate)}`
  return `La pré-inscription pour ${person} est enregistrée : saison ${seasonName(season)}, forfait « ${planName} ».`
}

export const recorded = (applications: Application[], club: string): Message => ({
  subject: 'Pré-inscription enregistrée',
  paragraphs: [
    ...applications.map(confirmation),
    chequeAdvice(sum(applications.map(({ priceCents }) => priceCents)), club),
  ],
  footnote: 'Pour changer de forfait, remplissez à nouveau le formulaire avec la même adresse.',
})
