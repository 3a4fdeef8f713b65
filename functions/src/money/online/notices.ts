import { notify } from '#people/public'
import type { Message } from '#platform/message'
import { enqueue } from '#platform/outbox'
import { getSettings } from '#platform/settings'
import type { Write } from '#platform/writes'
import { formatDate } from '#shared/platform/format'
import { formatEuros } from '#shared/platform/money'
import { ADMIN_PATHS } from '#shared/platform/paths'
import { treasurerAddress } from '../accounting/treasurer'
import { owedCents, type Due } from '../dues/model'
import type { OnlinePayment } from './model'

const line = ({ date, amountCents }: OnlinePayment): string => `– ${formatEuros(amountCents)} le ${formatDate(date)}`

function receipt({ id, label, date, keptCents, bookedCents }: OnlinePayment, all: OnlinePayment[]): Message {
  const coming = all.filter(({ status }) => status === 'scheduled')
  const amount = formatEuros(keptCents - bookedCents)
  return {
    subject: `Reçu de votre paiement de ${amount}`,
    paragraphs: [
      `Le club a bien reçu ${amount}, payés en ligne le ${formatDate(date)} pour : ${label}.`,
      ...(coming.length > 0 ? [`HelloAsso prélèvera ensuite :\n${coming.map(line).join('\n')}`] : []),
    ],
    footnote: `Paiement HelloAsso n° ${id}. Ce reçu ne compte pas votre éventuelle contribution à HelloAsso, et n'est pas un reçu fiscal.`,
  }
}

function takenBack({ id, label, status, keptCents, bookedCents }: OnlinePayment): Message {
  const what = status === 'disputed' ? 'contesté' : 'remboursé'
  return {
    subject: `Paiement en ligne ${what}`,
    paragraphs: [
      `Le paiement HelloAsso n° ${id} (${label}) a été ${what}, pour ${formatEuros(bookedCents - keptCents)}. Cette somme ne compte plus comme réglée.`,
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

const overpayment = ({ id, label }: OnlinePayment): Message => ({
  subject: 'Trop-perçu à rembourser',
  paragraphs: [
    `Avec le paiement HelloAsso n° ${id} (${label}), le club a reçu plus que ce qui était dû. Remboursez-le depuis HelloAsso : la comptabilité suivra.`,
  ],
})

interface Step {
  dues: Due[]
  payments: OnlinePayment[]
  /** As it was before its entry. */
  moved?: OnlinePayment
  refused: OnlinePayment[]
}

/** The family hears of every change, and the treasurer of those that need someone. */
export async function newsOf({ dues, payments, moved, refused }: Step): Promise<Write[]> {
  const isPaid = moved && moved.keptCents > moved.bookedCents
  const refusals = refused.length > 0 ? [refusal(refused)] : []
  const toFamily = [...(moved ? [isPaid ? receipt(moved, payments) : takenBack(moved)] : []), ...refusals]
  const toTreasurer = [
    ...(moved?.status === 'disputed' ? [takenBack(moved)] : []),
    ...(isPaid && dues.some((due) => owedCents(due) < 0) ? [overpayment(moved)] : []),
    ...refusals,
  ]
  const memberIds = dues.flatMap(({ memberId }) => memberId ?? [])
  const clients = [...new Set(dues.flatMap(({ email }) => email ?? []))]
  const to = toTreasurer.length > 0 ? await treasurerAddress(await getSettings()) : ''
  const action = { label: 'Voir les paiements en ligne', path: ADMIN_PATHS.online }
  return [
    ...toFamily.flatMap((message) => [
      ...notify(memberIds, message),
      ...clients.map((client) => enqueue({ kind: 'mail', to: client, message })),
    ]),
    ...toTreasurer.map((message) => enqueue({ kind: 'mail', to, message: { ...message, action } })),
  ]
}
