import type { Message } from '#platform/message'
import { INVITATION_DAYS } from '#shared/people/accounts/accounts'
import { PATHS } from '#shared/platform/paths'

// Links carry their values after `#`, which browsers send to no server and no log.
const fragment = (email: string): string => `#email=${encodeURIComponent(email)}`

export const confirmation = (email: string, code: string): Message => ({
  subject: 'Confirmez votre adresse email',
  paragraphs: [
    'Bienvenue au club ! Pour activer votre compte et choisir son mot de passe, suivez le lien ci-dessous ou saisissez ce code sur le site :',
  ],
  code,
  action: { label: 'Confirmer mon adresse', path: `${PATHS.confirm}${fragment(email)}&code=${code}` },
  footnote: "Ce code est valable 24 heures. Si vous n'avez pas demandé à vous inscrire, ignorez cet email.",
})

export const passwordReset = (email: string, code: string): Message => ({
  subject: 'Réinitialisation de votre mot de passe',
  paragraphs: ['Vous avez demandé à changer de mot de passe.'],
  action: { label: 'Choisir un nouveau mot de passe', path: `${PATHS.updatePassword}${fragment(email)}&code=${code}` },
  footnote:
    "Ce lien est valable une heure. Si vous n'avez rien demandé, ignorez cet email : votre mot de passe ne change pas.",
})

/** Cognito drops an invitation that does not show both its placeholders. */
export const invitation = (email: string, username: string, password: string): Message => ({
  subject: 'Votre invitation',
  paragraphs: [
    `Le club vous a ouvert un compte. Votre identifiant est ${username}`,
    'Connectez-vous avec ce mot de passe provisoire, puis choisissez le vôtre :',
  ],
  code: password,
  action: { label: 'Me connecter', path: `${PATHS.login}${fragment(email)}` },
  footnote: `Ce mot de passe est valable ${INVITATION_DAYS} jours. Passé ce délai, la page de connexion vous en proposera un nouveau.`,
})
