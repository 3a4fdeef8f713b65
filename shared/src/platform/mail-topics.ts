/** The mails that a person may turn off. Any other, such as a cancelled séance, is always sent. */
export const MAIL_TOPICS = ['reminders', 'announcements', 'teams'] as const
export type MailTopic = (typeof MAIL_TOPICS)[number]

export const MAIL_TOPIC_LABELS: Record<MailTopic, string> = {
  reminders: 'Rappels',
  announcements: 'Annonces du club',
  teams: 'Vie des équipes',
}

/** What a mail server reported of an address. Either stops optional mail to it. */
export const MAIL_TROUBLES = ['bounce', 'complaint'] as const
export type MailTroubleKind = (typeof MAIL_TROUBLES)[number]

export const MAIL_TROUBLE_LABELS: Record<MailTroubleKind, string> = {
  bounce: 'Adresse injoignable',
  complaint: 'Signalé comme indésirable',
}

/** An unsubscribe token begins with its topic, so that the page can name it before anything is sent. */
export const topicOfToken = (token: string): MailTopic | undefined =>
  MAIL_TOPICS.find((topic) => token.startsWith(`${topic}-`))
