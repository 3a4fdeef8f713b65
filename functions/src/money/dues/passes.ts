import { invalid } from '#platform/errors'
import { digest } from '#platform/ids'
import { expiresIn, get, type Item } from '#platform/table'
import { insert, put, stillHas, type Write } from '#platform/writes'
import { formatDate } from '#shared/platform/format'
import type { Payment } from './model'
import { getPayment } from './store'

// A Pass'Sport code is worth one payment. An item names the payment that last took it.

/** A code is of one season. */
const KEPT_DAYS = 500

interface Pass extends Item {
  paymentId: string
}

const codeOf = ({ means, status, reference }: Payment): string | undefined =>
  means === 'pass-sport' && status === 'received' ? reference?.toUpperCase().replace(/[^A-Z0-9]/g, '') : undefined

export function passItem(payment: Payment): Pass | undefined {
  const code = codeOf(payment)
  if (!code) return undefined
  const ttl = expiresIn(KEPT_DAYS, new Date(payment.date))
  return { pk: `PASS#${digest(code)}`, sk: 'PASS', entity: 'pass', paymentId: payment.id, ttl }
}

/** A code is free again once its payment is cancelled. */
export async function claimPasses(payments: Payment[]): Promise<Write[]> {
  const writes: Write[] = []
  for (const [index, payment] of payments.entries()) {
    const pass = passItem(payment)
    if (!pass) continue
    const taken = await get<Pass>({ pk: pass.pk, sk: pass.sk })
    const earlier = [...payments.slice(0, index), taken && (await getPayment(taken.paymentId))]
    const twin = earlier.find((each) => each && codeOf(each) === codeOf(payment))
    if (twin)
      throw invalid({
        [`payments.${index}.reference`]: `Le code Pass'Sport ${payment.reference} a déjà servi, le ${formatDate(twin.date)} : il ne vaut qu'une fois, pour une personne`,
      })
    writes.push(taken ? put(pass, stillHas({ paymentId: taken.paymentId })) : insert(pass))
  }
  return writes
}
