import type { Answer, Client } from '#local/client'
import { deleteItems, putItems, scanTable } from '#platform/whole-table'
import { optimistically, transact } from '#platform/writes'
import type { Books, Entry, Period } from '#shared/money/accounting/accounting'
import { CATEGORY_IDS } from '#shared/money/accounting/accounting-rules'
import type { Input } from '#shared/platform/contract'
import { post, type Posting } from './posting'

type EntryBody = Input<'POST /api/accounting/entries'>['body']

let lastYear = 2050

/** A calendar year after all those made so far. */
export function createPeriod(treasurer: Client, year = ++lastYear): Promise<Period> {
  const body = { name: `Exercice ${year}`, startDate: `${year}-01-01`, endDate: `${year}-12-31` }
  return treasurer.call('POST /api/accounting/periods', { body })
}

/** The next year of a series that ends before 1990, so that closing it leaves today's period open. */
export async function createPastPeriod(treasurer: Client): Promise<Period> {
  const { items } = await treasurer.call('GET /api/accounting/periods')
  const last = items.find(({ endDate }) => endDate < '1990')
  return createPeriod(treasurer, last ? Number(last.endDate.slice(0, 4)) + 1 : 1920)
}

export const entryBody = ({ startDate }: Pick<Period, 'startDate'>, changes: Partial<EntryBody> = {}): EntryBody => ({
  date: startDate,
  type: 'income',
  categoryId: changes.type === 'expense' ? CATEGORY_IDS.equipment : CATEGORY_IDS.fees,
  description: 'Cotisation',
  amountCents: 12_000,
  ...changes,
})

export const createEntry = (treasurer: Client, ...body: Parameters<typeof entryBody>): Promise<Entry> =>
  treasurer.call('POST /api/accounting/entries', { body: entryBody(...body) })

export const refile = (
  treasurer: Client,
  { id, version }: Pick<Entry, 'id' | 'version'>,
  filing: object,
): Promise<Answer<Entry>> =>
  treasurer.send('PUT /api/accounting/entries/{id}/filing', { params: { id }, body: { ...filing, version } })

/** Closes the earlier ones first. */
export async function closePeriod(treasurer: Client, { startDate }: Period): Promise<Period> {
  const { items } = await treasurer.call('GET /api/accounting/periods')
  const closed = []
  for (const params of items.filter((each) => !each.isClosed && each.startDate <= startDate).toReversed())
    closed.push(
      await treasurer.call('POST /api/accounting/periods/{id}/close', { params, body: { ignoreWarnings: true } }),
    )
  return closed.at(-1) as Period
}

/** Does `act` with no regard for the closed periods, which it hides meanwhile. */
export async function asInFormat1<Result>(act: () => Promise<Result>): Promise<Result> {
  const hidden = (await scanTable()).filter(({ entity, isClosed }) => entity === 'period' && isClosed)
  await deleteItems(hidden)
  const result = await act()
  await putItems(hidden)
  return result
}

/** Of the current period, unless given another. */
export async function readBooks(treasurer: Client, period?: Period): Promise<Books> {
  const { books } = await treasurer.call('GET /api/accounting/entries', { query: { periodId: period?.id } })
  return books as Books
}

export async function readEntries(treasurer: Client, period?: Period, cursor?: string): Promise<Entry[]> {
  const page = await treasurer.call('GET /api/accounting/entries', { query: { periodId: period?.id, cursor } })
  return page.cursor ? [...page.items, ...(await readEntries(treasurer, period, page.cursor))] : page.items
}

/** Posts as another feature would, and gives the entry's id. */
export const postEntry = (posting: Posting): Promise<string> =>
  optimistically(async () => {
    const { entryId, writes } = await post(posting, new Date())
    await transact(writes)
    return entryId
  })
