import type { Message } from '#platform/message'
import { formatSpan, plural } from '#shared/platform/format'
import { PATHS } from '#shared/platform/paths'
import type { ClubEvent } from '../model'

const action = { label: 'Voir les ouvertures', path: PATHS.openings }
const described = (event: ClubEvent): string => `« ${event.title} » ${formatSpan(event)}`

export const nobodyOpens = (events: ClubEvent[]): Message => ({
  subject: `Personne n'ouvre le gymnase : ${plural(events.length, 'séance')}`,
  paragraphs: [
    "Aucun porteur de clé ne s'est proposé pour :",
    events.map((event) => `– ${described(event)}`).join('\n'),
  ],
  action,
})

export const givenBack = (event: ClubEvent, name: string): Message => ({
  subject: `Personne n'ouvre le gymnase : ${event.title}`,
  paragraphs: [`${name} ne peut plus ouvrir le gymnase pour ${described(event)}.`],
  action,
})

export const openingAssigned = (event: ClubEvent): Message => ({
  subject: `Vous ouvrez le gymnase : ${event.title}`,
  paragraphs: [`Le club vous confie l'ouverture du gymnase pour ${described(event)}.`],
  action,
  footnote: "En cas d'empêchement, rendez cette séance depuis le site, ou prévenez le club.",
})

export const openingWithdrawn = (event: ClubEvent): Message => ({
  subject: `Vous n'ouvrez plus le gymnase : ${event.title}`,
  paragraphs: [`Le club vous décharge de l'ouverture du gymnase pour ${described(event)}.`],
  action,
})
