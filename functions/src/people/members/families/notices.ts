import type { Message } from '#platform/message'
import type { InvitedAs } from '#shared/people/members/families'
import { GUARDIAN_INVITATION_DAYS } from '#shared/people/members/family-rules'
import { formatList } from '#shared/platform/format'
import { ADMIN_PATHS, PATHS } from '#shared/platform/paths'

const seeFamily = { label: 'Voir ma famille', path: PATHS.family }

const OFFERS: Record<InvitedAs, string> = {
  guardian: "vous propose d'être aussi responsable d'un de ses proches sur le site du club.",
  self: 'vous propose de gérer votre profil sur le site du club, avec votre propre compte.',
}

/** A name stored before names were checked, or spelt to pass the check, must not become a link in a mail reader. */
const unlinked = (name: string): string => name.replace(/[:/@\\]+/g, ' ').replace(/[.。](?=\p{L})/gu, '. ')

/** Names no child: the address may be mistyped. */
export const invited = (senderName: string, as: InvitedAs): Message => ({
  subject: 'Une invitation vous attend',
  paragraphs: [
    `Un membre du club, « ${unlinked(senderName)} », ${OFFERS[as]}`,
    "Pour répondre, connectez-vous avec cette adresse. Si vous n'avez pas de compte, créez-en un avec elle.",
  ],
  action: { label: "Voir l'invitation", path: PATHS.family },
  footnote: `Cette invitation est valable ${GUARDIAN_INVITATION_DAYS} jours. Si elle ne vous concerne pas, ignorez cet email.`,
})

export const guardianAdded = (guardianName: string, memberName: string): Message => ({
  subject: 'Un responsable de plus',
  paragraphs: [`${guardianName} est désormais responsable de ${memberName} sur le site du club.`],
  action: seeFamily,
  footnote: "S'il s'agit d'une erreur, contactez le club.",
})

export const guardianRemoved = (memberName: string): Message => ({
  subject: 'Votre famille a changé',
  paragraphs: [`Vous n'êtes plus responsable de ${memberName} sur le site du club.`],
  footnote: "S'il s'agit d'une erreur, contactez le club.",
})

export const ownLoginClosed: Message = {
  subject: 'Votre compte est fermé',
  paragraphs: [
    "La personne qui vous a donné ce compte n'est plus votre responsable sur le site du club. Votre fiche est conservée.",
  ],
  footnote: 'Un autre de vos responsables, ou le club, peut vous inviter à nouveau.',
}

export const recordsJoined = (guardianNames: string[]): Message => ({
  subject: 'Un responsable de plus',
  paragraphs: [
    `Ses deux fiches n'en font plus qu'une, dont les responsables sont désormais ${formatList(guardianNames)}.`,
  ],
  action: seeFamily,
  footnote: "S'il s'agit d'une erreur, contactez le club.",
})

/** A first name alone, which is enough for a guardian and little to leave in an inbox. */
export const dependantErased = (firstName: string): Message => ({
  subject: 'Une fiche de votre famille a été effacée',
  paragraphs: [
    `Le club a effacé la fiche de ${firstName}, et annulé ses inscriptions à venir.`,
    'Il ne garde que ses pièces comptables, comme la loi le lui demande.',
  ],
  footnote: 'Un effacement est définitif. Pour toute question, contactez le club.',
})

export const loginOpened = (memberName: string, email: string): Message => ({
  subject: 'Un compte de plus dans votre famille',
  paragraphs: [`${memberName} a désormais son propre compte sur le site du club, avec l'adresse ${email}`],
  action: seeFamily,
  footnote: "S'il s'agit d'une erreur, contactez le club.",
})

export const leftOut = (email: string, reason: string): Message => ({
  subject: "Un membre n'a pas rejoint sa famille",
  paragraphs: [
    `Au moins un membre dont la fiche porte l'adresse ${email} n'a pas pu être rattaché à ce compte. ${reason}`,
    'Corrigez cette adresse sur les fiches concernées, ou choisissez leurs responsables avec « Voir la famille ».',
  ],
  action: { label: 'Voir les membres', path: ADMIN_PATHS.users },
})

export const loginClosed = (keptEmail: string): Message => ({
  subject: 'Vos deux comptes sont réunis',
  paragraphs: [
    `Le club a réuni vos deux comptes. Connectez-vous désormais avec ${keptEmail}`,
    'Vous y retrouverez votre famille et tout votre historique.',
  ],
  action: { label: 'Me connecter', path: PATHS.login },
  footnote: "S'il s'agit d'une erreur, contactez le club.",
})
