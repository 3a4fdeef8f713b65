import type { Message } from '#core/message'
import { formatDate } from '#shared/format'

// These name nobody: they may outlive the person's data, in the outbox or in an admin's inbox.

export const erasureAsked: Message = {
  subject: "Une demande d'effacement attend votre réponse",
  paragraphs: ['Un membre demande que des données personnelles soient effacées. Le club a un mois pour lui répondre.'],
  action: { label: 'Voir la demande', path: '/admin/privacy' },
}

export const erasureGranted = (askedAt: string): Message => ({
  subject: "Votre demande d'effacement est acceptée",
  paragraphs: [
    `Le club a effacé les données de la personne visée par votre demande du ${formatDate(askedAt)}.`,
    'Il ne garde que ses pièces comptables, comme la loi le lui demande.',
  ],
  action: { label: 'Voir ce qui est conservé', path: '/privacy' },
})

export const erasureDeclined = (askedAt: string, reason: string): Message => ({
  subject: "Votre demande d'effacement est refusée",
  paragraphs: [`Le club ne donne pas suite à votre demande du ${formatDate(askedAt)}, pour ce motif :`, reason],
  action: { label: 'Voir ma demande', path: '/settings' },
  footnote: 'Vous pouvez la renouveler, ou adresser une réclamation à la CNIL (www.cnil.fr).',
})
