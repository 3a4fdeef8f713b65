import type { Message } from '#platform/message'
import type { Order } from '#shared/money/shop/shop'
import { describeLine } from '#shared/money/shop/shop-rules'
import { formatEuros } from '#shared/platform/money'
import { PATHS } from '#shared/platform/paths'

const action = { label: 'Voir mes commandes', path: `${PATHS.shop}?tab=orders` }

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
  paragraphs: [
    `Le club a bien reçu ${formatEuros(order.paidCents)} pour votre commande, qui est réglée. Merci !`,
    articles(order),
  ],
  action,
})

export const orderUnpaid = (order: Order): Message => ({
  subject: `Commande ${order.reference} encore à régler`,
  paragraphs: [
    `Votre commande avait été notée payée par erreur. Il reste ${formatEuros(order.dueCents)} à régler au club.`,
    articles(order),
  ],
  action,
})

/** What the buyer gets back. */
export interface Returned {
  refundedCents: number
  hasCheque: boolean
}

export const orderCancelled = (order: Order, { refundedCents, hasCheque }: Returned): Message => ({
  subject: `Commande ${order.reference} annulée`,
  paragraphs: [
    'Votre commande est annulée.',
    articles(order),
    ...(order.cancellation?.reason ? [`Motif : ${order.cancellation.reason}`] : []),
    ...(hasCheque ? ["Le club vous rend votre chèque, qui n'a pas été déposé."] : []),
    ...(refundedCents > 0 ? [`Le club vous rembourse ${formatEuros(refundedCents)}.`] : []),
  ],
  action,
})
