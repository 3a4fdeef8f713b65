import type { Message } from '#platform/message'
import { paragraphsOf, type AnnouncementInput } from '#shared/life/messages/announcements'
import { PATHS } from '#shared/platform/paths'

export const toMessage = ({ subject, text, audience }: AnnouncementInput): Message => ({
  subject,
  paragraphs: paragraphsOf(text),
  authored: true,
  action:
    audience.kind === 'event' ? { label: "Voir l'événement", path: `${PATHS.events}/${audience.eventId}` } : undefined,
  topic: 'announcements',
})

/** With no topic, so that it reaches an admin who has turned announcements off. */
export const toTestMessage = (input: AnnouncementInput): Message => ({
  ...toMessage(input),
  subject: `[Essai] ${input.subject}`,
  footnote: "Cet essai n'a été envoyé qu'à vous. L'annonce portera ici un lien de désabonnement.",
  topic: undefined,
})
