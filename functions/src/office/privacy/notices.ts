import type { Message } from '#platform/message'
import { formatDate } from '#shared/platform/format'
import { ADMIN_PATHS, PATHS } from '#shared/platform/paths'

// These give a first name at most: they may outlive the person's data, in the outbox or in an admin's inbox.

export const erasureAsked: Message = {
  subject: "Une demande d'effacement attend votre réponse",
  paragraphs: ['Un membre demande que des données personnelles soient effacées. Le club a un mois pour lui répondre.'],
  action: { label: 'Voir la demande', path: ADMIN_PATHS.privacy },
}

export const dependantErasureAsked = (firstName: string): Message => ({
  subject: "Une demande d'effacement concerne votre famille",
  paragraphs: [
    `Quelqu'un de votre famille a demandé au club d'effacer la fiche de ${firstName}. Un effacement est définitif.`,
    "Si vous n'êtes pas d'accord, retirez la demande dans vos paramètres, ou contactez le club.",
  ],
  action: { label: 'Voir la demande', path: PATHS.settings },
})

export const erasureGranted = (askedAt: string): Message => ({
  subject: "Votre demande d'effacement est acceptée",
  paragraphs: [
    `Le club a effacé les données de la personne visée par votre demande du ${formatDate(askedAt)}.`,
    'Il ne garde que ses pièces comptables, comme la loi le lui demande.',
  ],
  action: { label: 'Voir ce qui est conservé', path: PATHS.privacy },
})

export const erasureDeclined = (askedAt: string, reason: string): Message => ({
  subject: "Votre demande d'effacement est refusée",
  paragraphs: [`Le club ne donne pas suite à votre demande du ${formatDate(askedAt)}, pour ce motif :`, reason],
  action: { label: 'Voir ma demande', path: PATHS.settings },
  footnote: 'Vous pouvez la renouveler, ou adresser une réclamation à la CNIL (www.cnil.fr).',
})
