import type { EntrySource } from '../accounting/sources'
import { reopenInvoice } from './status'
import { change, getInvoices } from './store'

const follow: EntrySource['follow'] = async ({ id, categoryId, means, cheque }, sourceId) => {
  const [before] = await getInvoices([sourceId])
  if (categoryId && before?.issue?.entryId === id) return change(before, { categoryId }).writes[0]
  if (means && before?.payment?.entryId === id)
    return change(before, { payment: { ...before.payment, means, cheque } }).writes[0]
}

export const source: EntrySource = {
  type: 'invoice',
  follow,
  reopen: async (entryId, id) => ({ writes: await reopenInvoice(id, entryId), memberIds: [] }),
}
