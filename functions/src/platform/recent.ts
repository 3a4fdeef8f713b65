import { queryAll, queryPage, type Page } from './table'

const PAGE_SIZE = 200

/**
 * A dated collection, newest first, whose `gsi1` and `gsi2` (`COLLECTION#status`) both sort by day. With `since`,
 * older items are left out unless still `open`, so that a screen misses no work and does not grow with history.
 */
export async function queryRecent<Value>(
  collection: string,
  open: readonly string[],
  { since, cursor }: { since?: string; cursor?: string },
): Promise<Page<Value>> {
  const page = await queryPage<Value>(
    { index: 'gsi1', pk: collection, between: [since ?? '0', '9'], descending: true },
    PAGE_SIZE,
    cursor,
  )
  if (page.cursor || !since) return page
  const older = await Promise.all(
    open.map((status) =>
      queryAll<Value>({ index: 'gsi2', pk: `${collection}#${status}`, between: ['0', since], descending: true }),
    ),
  )
  return { items: [...page.items, ...older.flat()] }
}
