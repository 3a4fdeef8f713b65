import type { Message } from '#core/message'
import { formatEuros } from '#shared/money'
import type { Order } from '#shared/shop'
import { describeLine } from '#shared/shop-rules'

const action = { label: 'Voir mes commandes', path: '/shop?tab=orders' }

const articles = ({ lines }: Order): string =>
  lines.map((line) => `${describeLine(line)} : ${formatEuros(line.quantity * line.unitPriceCents)}`).join('\n')

export const orderPlaced = (order: Order): Message => ({
  subject: `Commande ${order.reference} enregistrée`,
  paragraphs: [
    'Votre commande est enregistrée, et vos articles sont mis de côté.',
    articles(order),
    `Total à régler au club : ${formatEuros(order.totalCents)}. Rappelez la référence ${order.reference} avec votre paiement.`,
  ],
  action,
  footnote: "Tant qu'elle n'est pas payée, vous pouvez annuler cette commande depuis le site.",
})

export const orderPaid = (order: Order): Message => ({
  subject: `Commande ${order.reference} payée`,
  paragraphs: [`Le club a bien reçu votre paiement de ${formatEuros(order.totalCents)}. Merci !`, articles(order)],
  action,
})

export const orderCancelled = (order: Order): Message => ({
  subject: `Commande ${order.reference} annulée`,
  paragraphs: [
    'Votre commande est annulée.',
    articles(order),
    ...(order.cancellation?.reason ? [`Motif : ${order.cancellation.reason}`] : []),
    ...(order.payment ? [`Le club vous rembourse ${formatEuros(order.totalCents)}.`] : []),
  ],
  action,
})
