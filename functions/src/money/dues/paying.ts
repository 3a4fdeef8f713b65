import { invalid } from '#platform/errors'
import type { Means } from '#shared/money/accounting/accounting-rules'
import { apportion } from '#shared/money/dues/dues-rules'
import type { PaymentInput } from '#shared/money/dues/payments'
import type { ChequeDetails } from '#shared/money/money-fields'
import { formatDate } from '#shared/platform/format'
import { formatEuros, sum } from '#shared/platform/money'
import { owedCents, type Due, type Share } from './model'
import type { NewPayment } from './postings'

type Split = Pick<PaymentInput, 'amountCents' | 'beneficiary'>

/** Refuses any cent beyond what is due. A payment for one due is counted first, so that it always finds all of it. */
export function shareOut(dues: Due[], inputs: Split[]): Share[][] {
  let owed = dues.map((due) => Math.max(0, owedCents(due)))
  const shares: Share[][] = []
  const isShared = ({ beneficiary }: Split): number => Number(beneficiary === undefined)
  for (const [index, { amountCents, beneficiary }] of [...inputs.entries()].sort(
    ([, a], [, b]) => isShared(a) - isShared(b),
  )) {
    if (beneficiary !== undefined && !dues[beneficiary])
      throw invalid({ [`payments.${index}.beneficiary`]: 'Cette personne ne fait pas partie de la demande' })
    const weights = owed.map((cents, place) => ((beneficiary ?? place) === place ? cents : 0))
    if (amountCents > sum(weights))
      throw invalid({
        [`payments.${index}.amountCents`]: `Ce paiement dépasse ce qui reste dû : ${formatEuros(sum(weights))}`,
      })
    const parts = apportion(amountCents, weights)
    owed = owed.map((cents, place) => cents - (parts[place] ?? 0))
    shares[index] = dues
      .map(({ id }, place) => ({ dueId: id, cents: parts[place] ?? 0 }))
      .filter(({ cents }) => cents > 0)
  }
  return shares
}

/** A cheque can be cashed for a year and eight days after its date. */
function checkCheques(inputs: PaymentInput[], date: string): void {
  const limit = `${Number(date.slice(0, 4)) + 1}${date.slice(4)}`
  const seen = new Set<string>()
  for (const [index, { means, cashOn, reference, bank }] of inputs.entries()) {
    if (means !== 'cheque') continue
    if (cashOn && cashOn > limit)
      throw invalid({ [`payments.${index}.cashOn`]: `Un chèque reçu le ${formatDate(date)} s'encaisse dans l'année` })
    if (reference && seen.has(`${bank} ${reference}`))
      throw invalid({ [`payments.${index}.reference`]: `Le chèque n° ${reference} figure deux fois` })
    seen.add(`${bank} ${reference}`)
  }
}

/** Spreads what a form sent over some dues. */
export function paymentsFor(dues: Due[], inputs: PaymentInput[], date: string): NewPayment[] {
  checkCheques(inputs, date)
  const allShares = shareOut(dues, inputs)
  return inputs.map(({ means, amountCents, reference, bank, drawer, cashOn }, index) => {
    const shares = allShares[index] ?? []
    if (means === 'pass-sport' && shares.length > 1)
      throw invalid({ [`payments.${index}.beneficiary`]: "Un Pass'Sport est nominatif : indiquez pour qui il est" })
    if (means === 'pass-sport' && dues.find(({ id }) => id === shares[0]?.dueId)?.source.type !== 'membership')
      throw invalid({ [`payments.${index}.means`]: "Un Pass'Sport ne règle qu'une cotisation" })
    const cheque = means === 'cheque' && {
      bank: bank ?? undefined,
      drawer: drawer ?? undefined,
      cashOn: cashOn ?? date,
    }
    return { date, means, amountCents, shares, reference: reference ?? undefined, ...cheque }
  })
}

/** One payment of all that is left, unless nothing is. */
export function restOf(
  due: Due,
  { paidOn, means, cheque }: { paidOn: string; means: Means; cheque?: ChequeDetails },
): NewPayment[] {
  const amountCents = owedCents(due)
  const { number: reference, ...details } = (means === 'cheque' && cheque) || {}
  return amountCents > 0
    ? [{ date: paidOn, means, amountCents, shares: [{ dueId: due.id, cents: amountCents }], reference, ...details }]
    : []
}
