import { DUE_TYPES } from '#shared/money/dues/dues-rules'
import type { EntryRecord } from '../accounting/model'
import type { EntrySource } from '../accounting/sources'
import { doubtFilings } from './books'
import type { Due, Payment } from './model'
import { tell, type DueOwner } from './owners'
import { meansInBooks } from './postings'
import { duesPaidBy, getDue, getPayment, saveDue, savePayment } from './store'
import { bouncePayment } from './undoing'

export const isOfDue = ({ dueId, source }: EntryRecord): boolean => Boolean(dueId) || (source?.type ?? '') in DUE_TYPES

/** The books do not tell a Pass'Sport from another voucher. */
function asFiled(before: Payment | undefined, { means, cheque }: EntryRecord): Payment[] {
  if (!before || !means || (means === meansInBooks(before.means) && !cheque)) return []
  return [{ ...before, means, reference: cheque?.number, bank: cheque?.bank, cashOn: cheque?.cashOn }]
}

/** A sale at the counter has no buyer: should its cheque bounce, its drawer is whom to ask. */
const drawnBy = (due: Due, { cheque }: EntryRecord): Due =>
  due.source.type === 'order' && !due.memberId ? { ...due, name: cheque?.drawer } : due

/** Stands in the books for every feature whose documents are owed. */
export const duesSource = (owners: DueOwner[]): EntrySource => ({
  posted: isOfDue,

  async follow(entry) {
    const { dueId, categoryId } = entry
    const [payment, due] = await Promise.all([getPayment(entry.id), dueId ? getDue(dueId) : undefined])
    const payments = asFiled(payment, entry)
    const refiled = due && categoryId && categoryId !== due.categoryId ? [{ ...due, categoryId }] : []
    const dues = refiled.length > 0 ? refiled : (await Promise.all(payments.map(duesPaidBy))).flat()
    return tell(owners, {
      dues,
      payments,
      writes: [
        ...dues.map((each) => saveDue(drawnBy(each, entry))),
        ...payments.map(savePayment),
        ...(await doubtFilings(dues, payments)),
      ],
    })
  },

  filedWith: async ({ dueId }) => (dueId ? (await getDue(dueId)).chargeIds : []),

  async bounce({ id }, reversal, now) {
    const booked = await bouncePayment((await getPayment(id)) as Payment, reversal, now)
    return { writes: await tell(owners, booked), memberIds: booked.dues.flatMap(({ memberId }) => memberId ?? []) }
  },
})
