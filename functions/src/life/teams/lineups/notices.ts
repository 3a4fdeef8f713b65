import type { Message } from '#platform/message'
import type { Team } from '#shared/life/teams/teams'
import { formatSpan } from '#shared/platform/format'
import { PATHS } from '#shared/platform/paths'
import type { ClubEvent } from '../../events/model'
import { where } from '../../events/notices'

const described = (event: ClubEvent): string => `« ${event.title} », ${formatSpan(event)}`

const about = (team: Team, event: ClubEvent, label = 'Voir la rencontre'): Pick<Message, 'action' | 'topic'> => ({
  action: { label, path: `${PATHS.myTeams}/${team.id}/matches/${event.id}` },
  topic: 'teams',
})

export const areYouAvailable = (team: Team, event: ClubEvent): Message => ({
  subject: `Disponible ? ${event.title}`,
  paragraphs: [
    `${team.name} joue ${described(event)}.`,
    ...where(event),
    'Merci de dire si le club peut compter sur vous.',
  ],
  ...about(team, event, 'Répondre'),
})

export const picked = (team: Team, event: ClubEvent, note: string | null): Message => ({
  subject: `Sélection : ${event.title}`,
  paragraphs: [
    `Vous êtes dans la composition de ${team.name} pour ${described(event)}.`,
    ...where(event),
    ...(note ? [`Le mot du capitaine : ${note}`] : []),
  ],
  ...about(team, event),
  footnote: 'Un empêchement ? Répondez « Pas disponible » sur le site : le capitaine sera prévenu.',
})

export const dropped = (team: Team, event: ClubEvent): Message => ({
  subject: `Composition modifiée : ${event.title}`,
  paragraphs: [`Vous n'êtes plus dans la composition de ${team.name} pour ${described(event)}.`],
  ...about(team, event),
})

export const pulledOut = (team: Team, event: ClubEvent, name: string): Message => ({
  subject: `Désistement : ${event.title}`,
  paragraphs: [`${name} n'est plus disponible pour ${described(event)}, et quitte la composition de ${team.name}.`],
  ...about(team, event, 'Revoir la composition'),
})

export const withdrawn = (team: Team, event: ClubEvent): Message => ({
  subject: `Rencontre retirée : ${event.title}`,
  paragraphs: [`${team.name} ne joue plus ${described(event)}.`],
  action: { label: 'Voir mes équipes', path: PATHS.myTeams },
})
