// HelloAsso pays out by transfer, so staff may note its payments as transfers. But most transfers are real, and many
// are of the same price: only who paid tells them apart, and HelloAsso is asked, since no payer is stored here.
import { getAccounts, loginsOf, notedAddressesOf } from '#people/public'
import { fold } from '#shared/platform/format'
import { toInstant } from '#shared/platform/time'
import type { Payment } from '../dues/model'
import { debtorsOf, duesPaidBy } from '../dues/store'
import { accessOf, listPayments, payerOf, type Payer } from './helloasso'
import type { OnlinePayment } from './model'
import { getOnlineSettings } from './store'

const holds = (name: string, part: string): boolean =>
  fold(part) !== '' && ` ${fold(name)} `.includes(` ${fold(part)} `)

/** Tells whether a payer has the last name of someone whose fee this pays, or one of their family's addresses. */
export async function familyOf(fee: Payment): Promise<(payer?: Payer) => boolean> {
  const members = [...(await debtorsOf(await duesPaidBy(fee))).values()]
  const logins = [...(await getAccounts(members.flatMap(loginsOf))).values()]
  const addresses = [...members.flatMap(notedAddressesOf), ...logins.map(({ email }) => email)]
  return ({ lastName = '', email = '' } = {}) =>
    addresses.includes(email) ||
    members.some((member) => holds(member.lastName, lastName) || holds(lastName, member.lastName))
}

/** Nobody, once the club is disconnected. */
export async function whoPaid({ id }: OnlinePayment): Promise<Payer | undefined> {
  const settings = await getOnlineSettings()
  return settings.connection && payerOf(await accessOf(settings), id)
}

/** Likewise for many, by payment, at a call for a hundred. */
export async function whoPaidEach(payments: OnlinePayment[]): Promise<Map<string, Payer>> {
  const [settings, found] = [await getOnlineSettings(), new Map<string, Payer>()]
  const [first] = payments.map(({ date }) => date).sort()
  if (!first || !settings.connection) return found
  const access = await accessOf(settings)
  let token: string | undefined
  do {
    const page = await listPayments(access, toInstant(`${first}T00:00`), token)
    for (const [id, payer] of page?.payers ?? []) found.set(id, payer)
    token = page?.next
  } while (token && payments.some(({ id }) => !found.has(id)))
  return found
}
