// The calls to HelloAsso's API v5, and what its replies mean to the books.
import * as z from 'zod'
import { conflict, Refusal } from '#platform/errors'
import { log } from '#platform/log'
import type { OnlineStatus } from '#shared/money/online/online-rules'
import * as field from '#shared/platform/fields'
import { cut, parisDate } from '#shared/platform/format'
import { sum } from '#shared/platform/money'
import { keyRefused, send } from './http'
import { inTurn, type OnlineSettings, type Reading } from './model'
import { accessToken, storedCredentials, type Credentials } from './token'

export interface Access extends Credentials {
  slug: string
}

/** The key is missing from a club that was restored elsewhere. */
export async function accessOf({ connection }: OnlineSettings): Promise<Access> {
  if (!connection) throw conflict('not_connected', "Le club n'est pas connecté à HelloAsso.")
  const credentials = await storedCredentials()
  if (!credentials) throw keyRefused()
  return { ...credentials, slug: connection.slug }
}

/** Gives nothing for a 404. */
async function call(access: Access, path: string, sent?: object, method = sent ? 'POST' : 'GET'): Promise<unknown> {
  const attempt = (token: string): ReturnType<typeof send> =>
    send(`/v5${path}`, {
      method,
      headers: { authorization: `Bearer ${token}`, accept: 'application/json', 'content-type': 'application/json' },
      body: sent && JSON.stringify(sent),
    })
  const token = await accessToken(access)
  const first = await attempt(token)
  const { status, body } = first.status === 401 ? await attempt(await accessToken(access, token)) : first
  if (status < 300 || status === 404) return body
  log.warn('HelloAsso refused a request', { status })
  if (status === 401 || status === 403) throw keyRefused()
  throw status === 409
    ? conflict(
        'helloasso_unverified',
        "HelloAsso n'a pas encore vérifié le compte du club, qui ne peut rien encaisser.",
      )
    : conflict('helloasso_refused', 'HelloAsso a refusé cette demande. Adressez-vous au trésorier du club.')
}

const payment = z.object({
  id: z.int(),
  amount: z.int(),
  amountTip: z.int().nullish(),
  date: z.string(),
  state: z.string(),
  items: z.array(z.object({ shareAmount: z.int() })).nullish(),
  refundOperations: z.array(z.object({ amount: z.int(), amountTip: z.int().nullish(), status: z.string() })).nullish(),
  idCashOut: z.int().nullish(),
  cashOutDate: z.string().nullish(),
  cashOutState: z.string().nullish(),
  order: z
    .object({
      id: z.int().nullish(),
      checkoutIntentId: z.int().nullish(),
      formSlug: z.string().nullish(),
      date: z.string().nullish(),
    })
    .nullish(),
})

/** Any other state brings no money, and promises none. `Registered` is a cheque noted at HelloAsso. */
const STATUSES: Record<string, OnlineStatus> = {
  Authorized: 'paid',
  Refunding: 'paid',
  Refunded: 'refunded',
  Contested: 'disputed',
  Refused: 'refused',
  Pending: 'scheduled',
  Waiting: 'scheduled',
  WaitingBankValidation: 'scheduled',
  WaitingBankWithdraw: 'scheduled',
}

function toReading(read: z.output<typeof payment>): Reading {
  const { amount, items, idCashOut, cashOutDate } = read
  const status = STATUSES[read.state] ?? 'cancelled'
  // The items' shares are the club's part, whether or not `amount` counts the tip.
  const amountCents = items?.length ? sum(items.map(({ shareAmount }) => shareAmount)) : amount - (read.amountTip ?? 0)
  const refunds = (read.refundOperations ?? []).filter((refund) => refund.status === 'Processed')
  const refundedCents = sum(refunds.map((each) => each.amount - (amount > amountCents ? (each.amountTip ?? 0) : 0)))
  const isKept = status === 'paid' || (status === 'refunded' && refunds.length > 0)
  const isOut = idCashOut && cashOutDate && read.cashOutState === 'CashedOut'
  return {
    id: String(read.id),
    date: parisDate(read.date),
    amountCents,
    keptCents: isKept ? Math.max(0, amountCents - refundedCents) : 0,
    status,
    cashOutId: isOut ? idCashOut : undefined,
    cashedOutOn: isOut ? parisDate(cashOutDate) : undefined,
  }
}

const ofClub = ({ slug }: Access): string => `/organizations/${slug}`

export async function createIntent(access: Access, body: object): Promise<{ id: number; redirectUrl: string }> {
  const reply = await call(access, `${ofClub(access)}/checkout-intents`, body)
  if (!reply) throw keyRefused()
  return z.object({ id: z.int(), redirectUrl: z.url({ protocol: /^https?$/ }) }).parse(reply)
}

const text = z.string().nullish()
const payer = z.object({ firstName: text, lastName: text, company: text, email: text }).nullish()

/** As they typed it at HelloAsso. */
export interface Payer {
  name?: string
  lastName?: string
  email?: string
}

const toPayer = (read: z.output<typeof payer>): Payer => ({
  name: cut([read?.firstName, read?.lastName, read?.company].filter(Boolean).join(' '), 120) || undefined,
  lastName: read?.lastName ?? undefined,
  email: field.email().safeParse(read?.email).data,
})

const intent = z.object({
  metadata: z.unknown(),
  order: z.object({ payer, payments: z.array(payment).nullish() }).nullish(),
})

export const checkoutNamedBy = (metadata: unknown): string | undefined =>
  z.object({ checkoutId: z.string().regex(/^[\w-]{1,64}$/) }).safeParse(metadata).data?.checkoutId

/** Oldest first. None until the first is paid, or if that number is another checkout's, as the sandbox's may be. */
export async function readIntent(
  access: Access,
  intentId: number,
  checkoutId: string,
): Promise<{ readings: Reading[]; payer: Payer }> {
  const reply = await call(access, `${ofClub(access)}/checkout-intents/${intentId}`)
  const { metadata, order } = intent.partial().parse(reply ?? {})
  const payments = checkoutNamedBy(metadata) === checkoutId ? (order?.payments ?? []) : []
  return { readings: payments.map(toReading).sort(inTurn), payer: toPayer(order?.payer) }
}

export async function orderIdOf(access: Access, intentId: number): Promise<number> {
  const reply = await call(access, `${ofClub(access)}/checkout-intents/${intentId}`)
  return z.object({ order: z.object({ id: z.int() }) }).parse(reply).order.id
}

/** Cancels the terms to come. Not every key has that right, so only a new reading tells whether it was done. */
export async function tryCancelOrder(access: Access, orderId: number): Promise<void> {
  await call(access, `/orders/${orderId}/cancel`, undefined, 'POST').catch((error: unknown) => {
    if (!(error instanceof Refusal) || error.status >= 500) throw error
  })
}

export interface Listed extends Reading {
  orderId?: number
  orderedOn?: string
  intentId?: number
  form?: string
}

const page = z.object({
  data: z.array(payment.extend({ payer })).nullish(),
  pagination: z.object({ continuationToken: z.string().nullish() }).nullish(),
})

/** The list ends with an empty page: the last full one still has a token. Nothing if the club is unknown. */
export async function listPayments(
  access: Access,
  from: string,
  continuationToken?: string,
): Promise<{ payments: Listed[]; payers: [paymentId: string, Payer][]; next?: string } | undefined> {
  const query = new URLSearchParams({ from, pageSize: '100', ...(continuationToken && { continuationToken }) })
  const reply = await call(access, `${ofClub(access)}/payments?${query}`)
  if (!reply) return undefined
  const { data, pagination } = page.parse(reply)
  const payments = (data ?? []).map((each) => ({
    ...toReading(each),
    intentId: each.order?.checkoutIntentId ?? undefined,
    orderId: each.order?.id ?? undefined,
    orderedOn: each.order?.date ? parisDate(each.order.date) : undefined,
    form: each.order?.formSlug ?? undefined,
  }))
  // Kept apart, since a payment is stored and names nobody.
  const payers = (data ?? []).map((each): [string, Payer] => [String(each.id), toPayer(each.payer)])
  return { payments, payers, next: (payments.length > 0 && pagination?.continuationToken) || undefined }
}

export async function payerOf(access: Access, paymentId: string): Promise<Payer> {
  const detail = z.object({ payer }).parse((await call(access, `/payments/${paymentId}`)) ?? {})
  return toPayer(detail.payer)
}

/** What reached the bank: its rows are in euros, and take off refunds of payments that had already left. */
export async function cashOutCents(access: Access, id: number): Promise<number> {
  const rows = z.array(z.object({ credit: z.number().nullish(), debit: z.number().nullish() }))
  const cents = (euros?: number | null): number => Math.round(Math.abs(euros ?? 0) * 100)
  const reply = await call(access, `${ofClub(access)}/cash-out/${id}/export`)
  return sum(rows.parse(reply ?? []).map(({ credit, debit }) => cents(credit) - cents(debit)))
}
