import type { Answer, Client } from '#local/client'
import type { DueDetail } from '#shared/money/dues/dues'
import type { Input } from '#shared/platform/contract'

type Payments = Input<'POST /api/dues/payments'>['body']['payments']

export const readDue = (treasurer: Client, id: string): Promise<DueDetail> =>
  treasurer.call('GET /api/dues/{id}', { params: { id } })

export const payDues = (treasurer: Client, dueIds: string[], ...payments: Payments): Promise<Answer<undefined>> =>
  treasurer.send('POST /api/dues/payments', { body: { dueIds, payments } })
