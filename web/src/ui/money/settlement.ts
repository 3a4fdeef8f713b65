import * as z from 'zod'
import { instalments, type PaymentMeans } from '#shared/money/dues/dues-rules'
import { paidOn, paymentInput, positiveCents, type PaymentInput } from '#shared/money/dues/payments'
import { typedEuros } from '#shared/money/money-fields'
import * as field from '#shared/platform/fields'
import { formatAmount } from '#shared/platform/money'
import { addMonths } from '#shared/platform/time'

export const amount = typedEuros(positiveCents)

const { reference, bank, drawer } = paymentInput.shape

export const settlementDraft = z.object({
  date: paidOn,
  means: z.enum(['cheque', 'cash', 'transfer', 'card', 'later']),
  count: z.string(),
  bank,
  drawer,
  parts: z.array(z.object({ amount, reference, cashOn: field.plainDate() })),
  /** `personKey` is empty for the whole family. */
  vouchers: z.array(z.object({ means: z.enum(['pass-sport', 'voucher']), amount, reference, personKey: z.string() })),
})
export type SettlementDraft = z.input<typeof settlementDraft>
type Part = SettlementDraft['parts'][number]

export const blankSettlement = (today: string): SettlementDraft => ({
  date: today,
  means: 'cheque',
  count: '1',
  bank: '',
  drawer: '',
  parts: [],
  vouchers: [],
})

/** The next cheque of the same book, leading zeros kept. */
export const numberAfter = (first: string | null | undefined, steps: number): string =>
  first && /^\d{1,12}$/.test(first) ? String(Number(first) + steps).padStart(first.length, '0') : ''

/** Equal parts, a month apart. The numbers and dates already there stay. */
export function splitInto(count: number, cents: number, earlier: Part[], firstDay: string): Part[] {
  const start = field.plainDate().safeParse(earlier[0]?.cashOn).data ?? firstDay
  return instalments(cents, count).map((part, index) => ({
    amount: formatAmount(part),
    reference: earlier[index]?.reference ?? numberAfter(earlier[0]?.reference, index),
    cashOn: earlier[index]?.cashOn ?? addMonths(start, index),
  }))
}

export function paymentsOf(
  { means, bank, drawer, parts, vouchers }: z.output<typeof settlementDraft>,
  personKeys: string[],
): PaymentInput[] {
  const plain = (paidBy: PaymentMeans, amountCents: number): PaymentInput => {
    return { means: paidBy, amountCents, reference: null, bank: null, drawer: null }
  }
  const rest = parts.flatMap(({ amount: cents, ...cheque }) => {
    if (means === 'later') return []
    return { ...plain(means, cents), ...(means === 'cheque' && { ...cheque, bank, drawer }) }
  })
  const helped = vouchers.map((voucher) => {
    const place = personKeys.indexOf(voucher.personKey)
    const beneficiary = place < 0 ? undefined : place
    return { ...plain(voucher.means, voucher.amount), reference: voucher.reference, beneficiary }
  })
  return [...helped, ...rest]
}
