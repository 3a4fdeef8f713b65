import { notify } from '#people/public'
import type { Message } from '#platform/message'
import type { Write } from '#platform/writes'
import { formatSpan } from '#shared/platform/format'
import { PATHS } from '#shared/platform/paths'
import { hasEnded, type ClubEvent } from '../model'
import { idsOn, type Shift } from './model'

const describe = (shift: Shift): string => `« ${shift.name} », ${formatSpan(shift)}`

const about = ({ id, title }: ClubEvent, news: string, paragraph: string): Message => ({
  subject: `${news} : ${title}`,
  push: 'changes',
  brief: paragraph,
  paragraphs: [paragraph],
  action: { label: "Voir l'événement", path: `${PATHS.events}/${id}` },
})

const IF_PREVENTED = "En cas d'empêchement, retirez-vous depuis le site."

export const placed = (event: ClubEvent, shift: Shift, firstName: string): Message => ({
  ...about(event, 'Bénévolat', `Le club a inscrit ${firstName} au poste ${describe(shift)}. Merci !`),
  footnote: IF_PREVENTED,
})

export const removed = (event: ClubEvent, shift: Shift, firstName: string): Message =>
  about(event, 'Bénévolat annulé', `Le club a retiré ${firstName} du poste ${describe(shift)}.`)

export const retimed = (event: ClubEvent, shift: Shift): Message => ({
  ...about(event, "Bénévolat, changement d'horaire", `Votre poste a changé : ${describe(shift)}.`),
  footnote: IF_PREVENTED,
})

export const dropped = (event: ClubEvent, shift: Shift): Message =>
  about(event, 'Bénévolat annulé', `Le poste ${describe(shift)}, est supprimé. Merci de vous être proposé.`)

/** It names nobody, since the volunteer may be a child. */
export const withdrawn = (event: ClubEvent, shift: Shift): Message =>
  about(event, "Un bénévole s'est retiré", `Une place est de nouveau à pourvoir au poste ${describe(shift)}.`)

/** One write, for what has become of the event. */
export function tellVolunteers(
  event: ClubEvent,
  { subject, paragraphs }: Pick<Message, 'subject' | 'paragraphs'>,
  isOff: boolean,
  now: Date,
): Write[] {
  const ahead = (event.shifts ?? []).filter((shift) => !hasEnded(shift, now) && shift.volunteers.length > 0)
  const duty = isOff
    ? ["Vous n'avez plus à tenir votre poste. Merci de vous être proposé."]
    : [
        `Vous gardez votre poste. ${IF_PREVENTED}`,
        ['Les horaires de tous les postes :', ...ahead.map((shift) => `– ${describe(shift)}`)].join('\n'),
      ]
  return notify(ahead.flatMap(idsOn), {
    subject: `Bénévolat : ${subject}`,
    paragraphs: [...paragraphs, ...duty],
    push: 'changes',
    brief: `${paragraphs[0]}\n${duty[0]}`,
    action: isOff
      ? { label: 'Voir le calendrier', path: PATHS.calendar }
      : { label: "Voir l'événement", path: `${PATHS.events}/${event.id}` },
  })
}
