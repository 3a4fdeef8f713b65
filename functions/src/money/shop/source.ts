import type { EntrySource } from '../accounting/sources'
import { reopenOrder } from './corrections'
import { findOrder, replaceOrder } from './store'

const follow: EntrySource['follow'] = async ({ id, means }, sourceId) => {
  const before = await findOrder(sourceId)
  if (means && before?.payment && before.entryId === id)
    return replaceOrder(before, { ...before, payment: { ...before.payment, means } })
}

export const source: EntrySource = { type: 'order', follow, reopen: (entryId, id) => reopenOrder(id, entryId) }
