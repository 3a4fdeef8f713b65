import type { Message } from '#platform/message'
import { ADMIN_PATHS, PATHS } from '#shared/platform/paths'

const signIn = { label: 'Me connecter', path: PATHS.login }

export const awaitingApproval: Message = {
  subject: 'Un compte attend votre validation',
  paragraphs: ["Quelqu'un vient de s'inscrire sur le site, et attend votre accord pour entrer dans l'espace membre."],
  action: { label: 'Voir les comptes à valider', path: `${ADMIN_PATHS.users}?status=pending` },
}

export const approved: Message = {
  subject: 'Votre compte est validé',
  paragraphs: ["Bienvenue ! Le club a validé votre compte : l'espace membre vous est ouvert."],
  action: signIn,
}

export const reactivated: Message = {
  subject: 'Votre compte est réactivé',
  paragraphs: ["Le club a réactivé votre compte : l'espace membre vous est de nouveau ouvert."],
  action: signIn,
}

export const addressGiven = (email: string): Message => ({
  subject: 'Votre adresse de connexion a changé',
  paragraphs: [`Le club a changé l'adresse de votre compte. Connectez-vous désormais avec ${email}`],
  action: signIn,
  footnote:
    "Votre mot de passe reste le même. Si vous ne l'avez pas choisi vous-même, utilisez « Mot de passe oublié ? ».",
})

/** Does not name the new address: the old one may have been someone else's. */
export const addressTaken: Message = {
  subject: 'Votre adresse de connexion a changé',
  paragraphs: ["Le club a changé l'adresse de votre compte : celle-ci ne permet plus de se connecter."],
  footnote: "Si vous n'avez pas demandé ce changement, contactez le club.",
}

export const totpTurnedOff: Message = {
  subject: 'Votre double authentification est désactivée',
  paragraphs: ["Un administrateur du club l'a désactivée : votre mot de passe suffit pour vous connecter."],
  action: { label: 'La configurer à nouveau', path: PATHS.settings },
  footnote: "Si vous ne l'avez pas demandé, changez de mot de passe et contactez le club.",
}

export const passwordChanged: Message = {
  subject: 'Votre mot de passe a changé',
  paragraphs: ['Le mot de passe de votre compte vient de changer, et vos autres appareils sont déconnectés.'],
  action: signIn,
  footnote: "Si ce n'est pas vous, utilisez « Mot de passe oublié ? » sans attendre, et prévenez le club.",
}
