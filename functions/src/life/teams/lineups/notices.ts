import type { Message } from '#platform/message'
import { lineLabel } from '#shared/life/teams/sheet'
import type { Team } from '#shared/life/teams/teams'
import { formatList, formatSpan } from '#shared/platform/format'
import { fixturePath, PATHS } from '#shared/platform/paths'
import type { ClubEvent } from '../../events/model'
import { where } from '../../events/notices'

export type TeamName = Pick<Team, 'id' | 'name'>

export const described = (event: ClubEvent): string => `« ${event.title} », ${formatSpan(event)}`

export const about = (
  team: TeamName,
  event: ClubEvent,
  label = 'Voir la rencontre',
): Pick<Message, 'action' | 'topic' | 'brief'> => ({
  action: { label, path: fixturePath(team.id, event.id) },
  topic: 'teams',
  brief: `${team.name}, ${formatSpan(event)}.`,
})

/** Whoever loses a place hears of it, whatever they have turned off. */
export const ESSENTIAL = { topic: undefined, push: 'changes' } as const

const welcome = (team: TeamName, subject: string, news: string, next: string): Message => ({
  subject: `${subject} : ${team.name}`,
  paragraphs: [news, next],
  action: { label: "Voir l'équipe", path: `${PATHS.myTeams}/${team.id}` },
  topic: 'teams',
  brief: news,
})

export const joinedTeam = (team: TeamName): Message =>
  welcome(
    team,
    'Votre équipe',
    `Vous faites maintenant partie de l'effectif de ${team.name}.`,
    "Sur la page de l'équipe, dites pour quelles rencontres le club peut compter sur vous.",
  )

export const namedCaptain = (team: TeamName): Message =>
  welcome(
    team,
    'Vous êtes capitaine',
    `Le club vous a confié le rôle de capitaine de ${team.name}.`,
    "Sur la page de l'équipe, vous pouvez ajouter les rencontres, suivre les disponibilités et faire les compositions.",
  )

export const areYouAvailable = (team: TeamName, event: ClubEvent): Message => ({
  subject: `Disponible ? ${event.title}`,
  paragraphs: [
    `${team.name} joue ${described(event)}.`,
    ...where(event),
    'Merci de dire si le club peut compter sur vous.',
  ],
  ...about(team, event, 'Répondre'),
})

export const seasonAnnounced = (team: TeamName, events: ClubEvent[]): Message => ({
  subject: `Disponible ? Les rencontres de ${team.name}`,
  paragraphs: [
    `${team.name} a de nouvelles rencontres :`,
    events.map(described).join('\n'),
    'Merci de dire pour lesquelles le club peut compter sur vous.',
  ],
  action: { label: 'Répondre', path: `${PATHS.myTeams}/${team.id}` },
  topic: 'teams',
  brief: 'De nouvelles rencontres attendent votre réponse.',
})

export const picked = (team: TeamName, event: ClubEvent, codes: string[], note: string | null): Message => ({
  subject: `Sélection : ${event.title}`,
  paragraphs: [
    `Vous êtes dans la composition de ${team.name} pour ${described(event)}.`,
    ...(codes.length > 0 ? [`Vous jouez : ${formatList(codes.map(lineLabel)).toLowerCase()}.`] : []),
    ...where(event),
    ...(note ? [`Le mot du capitaine : ${note}`] : []),
  ],
  ...about(team, event),
  footnote: 'Un empêchement ? Répondez « Pas disponible » sur le site : le capitaine sera prévenu.',
})

export const toTellYourself = (team: TeamName, event: ClubEvent, reasons: string[]): Message => ({
  subject: `À prévenir vous-même : ${event.title}`,
  paragraphs: [`La sélection pour ${described(event)} n'a pas atteint tout le monde.`, reasons.join('\n')],
  ...about(team, event, 'Voir la composition'),
  ...ESSENTIAL,
})

export const dropped = (team: TeamName, event: ClubEvent): Message => ({
  subject: `Composition modifiée : ${event.title}`,
  paragraphs: [`Vous n'êtes plus dans la composition de ${team.name} pour ${described(event)}.`],
  ...about(team, event),
  ...ESSENTIAL,
})

export const pulledOut = (team: TeamName, event: ClubEvent, name: string): Message => ({
  subject: `Désistement : ${event.title}`,
  paragraphs: [`${name} n'est plus disponible pour ${described(event)}, et quitte la composition de ${team.name}.`],
  ...about(team, event, 'Revoir la composition'),
  ...ESSENTIAL,
})

export const placeToFill = (team: TeamName, event: ClubEvent): Message => ({
  subject: `Composition à revoir : ${event.title}`,
  paragraphs: [`Une personne retenue pour ${described(event)} ne fait plus partie de ${team.name}.`],
  ...about(team, event, 'Revoir la composition'),
  ...ESSENTIAL,
})

/** For those who can no longer open the match's page. */
const noLonger = (subject: string, news: string): Message => ({
  subject,
  paragraphs: [news],
  action: { label: 'Voir mes équipes', path: PATHS.myTeams },
  brief: news,
  ...ESSENTIAL,
})

export const noLongerCaptain = (team: TeamName): Message =>
  noLonger(
    `Vous n'êtes plus capitaine : ${team.name}`,
    `Le club ne vous confie plus le rôle de capitaine de ${team.name}. Merci de l'avoir tenu.`,
  )

export const leftTeam = (team: TeamName, event: ClubEvent): Message =>
  noLonger(
    `Composition modifiée : ${event.title}`,
    `Vous n'êtes plus dans l'effectif de ${team.name} : le club ne vous attend plus pour ${described(event)}.`,
  )

export const withdrawn = (team: TeamName, event: ClubEvent): Message =>
  noLonger(`Rencontre retirée : ${event.title}`, `${team.name} ne joue plus ${described(event)}.`)

export const teamDeleted = (name: string, event: ClubEvent): Message =>
  noLonger(
    `Équipe supprimée : ${name}`,
    `${name} n'existe plus : le club ne vous attend plus pour ${described(event)}.`,
  )

export const forfeited = (team: TeamName, event: ClubEvent, isOff: boolean): Message => ({
  subject: `${isOff ? 'Forfait' : 'Forfait annulé'} : ${event.title}`,
  paragraphs: [
    isOff
      ? `Une équipe a déclaré forfait : ${described(event)}, ne se jouera pas.`
      : `Il n'y a plus de forfait : ${described(event)}, se jouera bien.`,
  ],
  ...about(team, event),
  ...ESSENTIAL,
})
