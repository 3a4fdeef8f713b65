import { notify } from '#people/public'
import type { Message } from '#platform/message'
import { enqueue } from '#platform/outbox'
import type { Write } from '#platform/writes'
import { formatDate, formatList } from '#shared/platform/format'
import { formatEuros, sum } from '#shared/platform/money'
import { ADMIN_PATHS } from '#shared/platform/paths'
import { owedCents, type Due, type Payment } from '../dues/model'
import { askToRefund, tellTreasurer } from '../dues/notices'
import { debtorsOf } from '../dues/store'
import { nameOf } from '../dues/views'
import type { OnlinePayment } from './model'

const SEE_PAYMENTS = { label: 'Voir les paiements en ligne', path: ADMIN_PATHS.online }

export function tellPayers(dues: Due[], message: Message): Write[] {
  const memberIds = dues.flatMap(({ memberId }) => memberId ?? [])
  const others = new Set(dues.flatMap(({ email }) => email ?? []))
  return [...notify(memberIds, message), ...[...others].map((to) => enqueue({ kind: 'mail', to, message }))]
}

const line = ({ date, amountCents }: OnlinePayment): string => `– ${formatEuros(amountCents)} le ${formatDate(date)}`

function receipt(
  { id, label, date, keptCents, bookedCents }: OnlinePayment,
  all: OnlinePayment[],
  dues: Due[],
): Message {
  const excess = sum(dues.map((due) => Math.max(0, -owedCents(due))))
  const coming = all.filter(({ status }) => status === 'scheduled')
  const amount = formatEuros(keptCents - bookedCents)
  return {
    subject: `Reçu de votre paiement de ${amount}`,
    paragraphs: [
      `Le club a bien reçu ${amount}, payés en ligne le ${formatDate(date)} pour : ${label}.`,
      ...(coming.length > 0 ? [`HelloAsso prélèvera ensuite :\n${coming.map(line).join('\n')}`] : []),
      ...(excess > 0 ? [`Il a reçu ${formatEuros(excess)} de plus que ce qui est dû, et vous remboursera.`] : []),
    ],
    footnote: `Paiement HelloAsso n° ${id}. Ce reçu ne compte pas votre éventuelle contribution à HelloAsso, et n'est pas un reçu fiscal.`,
  }
}

function takenBack({ id, label, status, keptCents, bookedCents }: OnlinePayment, dues: Due[]): Message {
  const left = sum(dues.map((due) => Math.max(0, owedCents(due))))
  const what = status === 'disputed' ? 'contesté' : 'remboursé'
  return {
    subject: `Paiement en ligne ${what}`,
    paragraphs: [
      `Le paiement HelloAsso n° ${id} (${label}) a été ${what}, pour ${formatEuros(bookedCents - keptCents)}.`,
      left > 0 ? `Le reste dû est maintenant de ${formatEuros(left)}.` : 'Il ne reste rien à régler.',
    ],
  }
}

const refusal = (refused: OnlinePayment[]): Message => ({
  subject: 'Échéance refusée',
  paragraphs: [
    `La banque a refusé un prélèvement de HelloAsso pour : ${refused[0]?.label}.`,
    refused.map(line).join('\n'),
    'Cette somme reste due. Elle se règle par le lien que HelloAsso envoie au payeur, ou auprès du club.',
  ],
})

interface Step {
  dues: Due[]
  payments: OnlinePayment[]
  /** As it was before its entry. */
  moved?: OnlinePayment
  refused: OnlinePayment[]
}

async function tellTreasurerOf(dues: Due[], message: Message): Promise<Write> {
  const debtors = await debtorsOf(dues)
  const names = formatList([...new Set(dues.map((due) => nameOf(due, debtors)))])
  return tellTreasurer({
    ...message,
    paragraphs: [...message.paragraphs, `Concerne : ${names}.`],
    action: SEE_PAYMENTS,
  })
}

/** The family hears of every change, and the treasurer of those that need someone. */
export async function newsOf({ dues, payments, moved, refused }: Step): Promise<Write[]> {
  const isPaid = moved && moved.keptCents > moved.bookedCents
  const refusals = refused.length > 0 ? [refusal(refused)] : []
  const toFamily = [...(moved ? [isPaid ? receipt(moved, payments, dues) : takenBack(moved, dues)] : []), ...refusals]
  const toTreasurer = [...(moved?.status === 'disputed' ? [takenBack(moved, dues)] : []), ...refusals]
  const why = `Avec le paiement HelloAsso n° ${moved?.id}, le club a reçu plus que ce qui était dû.`
  return [
    ...toFamily.flatMap((message) => tellPayers(dues, message)),
    ...(await Promise.all(toTreasurer.map((message) => tellTreasurerOf(dues, message)))),
    ...(isPaid ? await askToRefund(dues, why) : []),
  ]
}

export const instalmentsStopped = (label: string, cents: number): Message => ({
  subject: 'Échéances arrêtées',
  paragraphs: [`HelloAsso ne prélèvera pas les ${formatEuros(cents)} qui restaient prévus pour : ${label}.`],
})

interface Excess {
  label: string
  names: string[]
  orderId: number
  comingCents: number
  owedCents: number
}

export const instalmentsToStop = ({ label, names, orderId, comingCents, owedCents }: Excess): Message => ({
  subject: owedCents > 0 ? 'Échéances supérieures au reste dû' : 'Échéances à arrêter dans HelloAsso',
  paragraphs: [
    `HelloAsso doit encore prélever ${formatEuros(comingCents)} sur la commande n° ${orderId} (${label}, ${formatList(names)}).`,
    owedCents > 0
      ? `Seuls ${formatEuros(owedCents)} restent dus. Laissez faire : vous serez prévenu de ce qui sera à rembourser. Ou annulez ces échéances dans HelloAsso : le reste sera alors demandé à la famille.`
      : "Plus rien n'est dû, et HelloAsso ne permet pas de les arrêter d'ici. Ouvrez cette commande dans l'espace HelloAsso du club, et annulez ses échéances à venir. Ce qui serait prélevé d'ici là sera à rembourser.",
  ],
  action: SEE_PAYMENTS,
})

export const countedTakenBack = ({ id, label }: OnlinePayment, cents: number): Message => ({
  subject: 'Paiement en ligne repris : une écriture à corriger',
  paragraphs: [
    `${formatEuros(cents)} du paiement HelloAsso n° ${id} (${label}) ont été remboursés ou contestés. Il était déjà compté, par un import ou à la main : enregistrez ce remboursement, comme un virement, sur la cotisation ou la recette qui le comptait.`,
  ],
  action: SEE_PAYMENTS,
})

export const instalmentMissed = ({ orderId, label, date, amountCents, status }: OnlinePayment): Message => ({
  subject: 'Échéance manquante : une cotisation à corriger',
  paragraphs: [
    `L'échéance de ${formatEuros(amountCents)} du ${formatDate(date)}, sur la commande HelloAsso n° ${orderId} (${label}), a été ${status === 'refused' ? 'refusée' : 'annulée'}. Un import d'adhérents avait compté cette commande comme payée en entier.`,
    'Si la famille ne la régularise pas chez HelloAsso, annulez le paiement de sa cotisation, puis saisissez-le de nouveau, par carte, sans cette échéance : elle lui sera alors demandée.',
  ],
  action: SEE_PAYMENTS,
})

export function filingUndone({ id, label, keptCents }: OnlinePayment, fee: Payment): Message {
  const noted = `Une cotisation de ${formatEuros(fee.amountCents)}, payée par ${fee.means === 'card' ? 'carte' : 'virement'} le ${formatDate(fee.date)}`
  const online = `paiement HelloAsso n° ${id} (${label}, ${formatEuros(keptCents)})`
  const twice = [
    `${noted}, vient d'être saisie ou importée. Elle ressemble au ${online}, déjà classé en recette.`,
    "Pour que cette somme ne compte pas deux fois, ce paiement est de nouveau « À classer », comme tout autre dans le même cas. S'il s'agit bien de cette cotisation, choisissez « Déjà compté en banque ».",
  ]
  const noMore = [
    `${noted}, vient d'être annulée. Elle ressemblait au ${online}, classé « Déjà compté en banque ».`,
    'Pour que cette somme ne manque pas aux comptes, ce paiement est de nouveau « À classer », comme tout autre dans le même cas.',
  ]
  return {
    subject: 'Paiement en ligne à reclasser',
    paragraphs: fee.status === 'received' ? twice : noMore,
    action: SEE_PAYMENTS,
  }
}
