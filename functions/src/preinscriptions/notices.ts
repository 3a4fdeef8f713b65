import type { Message } from '#core/message'
import { formatDate } from '#shared/format'
import { formatEuros } from '#shared/money'
import { chequeAdvice, CONFIRMATION_DAYS, seasonName, type Application } from '#shared/preinscriptions'

/** Anyone can have this sent to any address, so it holds not one typed word. */
export const pleaseConfirm = ({ season, planName, priceCents }: Application, token: string): Message => ({
  subject: 'Confirmez votre pré-inscription',
  paragraphs: [
    `Une pré-inscription pour la saison ${seasonName(season)} a été demandée avec cette adresse : licence « ${planName} », ${formatEuros(priceCents)}.`,
    `Elle ne comptera qu'une fois confirmée. Ce lien est valable ${CONFIRMATION_DAYS} jours.`,
  ],
  action: { label: 'Confirmer ma pré-inscription', path: `/join/confirm#token=${token}` },
  footnote: "Si vous n'avez rien demandé, ignorez ce message : rien ne sera enregistré.",
})

/** Enough to tell siblings apart, and too little to carry a link, a number or a sentence. */
const PLAIN_FIRST_NAME = /^\p{L}{1,15}(?:[ '’-]\p{L}{1,15})?$/u

export function recorded({ firstName, birthDate, season, planName, priceCents }: Application, club: string): Message {
  const person = PLAIN_FIRST_NAME.test(firstName) ? firstName : `la personne née le ${formatDate(birthDate)}`
  return {
    subject: 'Pré-inscription enregistrée',
    paragraphs: [
      `La pré-inscription pour ${person} est enregistrée : saison ${seasonName(season)}, licence « ${planName} ».`,
      chequeAdvice(priceCents, club),
    ],
    footnote: 'Pour changer de licence, remplissez à nouveau le formulaire avec la même adresse.',
  }
}
