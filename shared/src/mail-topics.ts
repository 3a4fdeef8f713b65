/** The mails that a person may turn off. Any other, such as a cancelled séance, is always sent. */
export const MAIL_TOPICS = ['reminders', 'announcements', 'teams'] as const
export type MailTopic = (typeof MAIL_TOPICS)[number]
