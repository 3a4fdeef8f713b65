import { useQuery, type UseQueryResult } from '@tanstack/react-query'
import { useRef } from 'react'
import type { InputArgument, Reply, RouteKey } from '#shared/contract'
import { api, send, type CallInput } from './api'
import { queryClient } from './query-client'

type ReadKey = Extract<RouteKey, `GET ${string}`>
type ListKey = { [Key in ReadKey]: Reply<Key> extends { items: unknown[] } ? Key : never }[ReadKey]
type ItemOf<Key extends ListKey> = Reply<Key> extends { items: (infer Item)[] } ? Item : never

/** Options for `useQuery`, so that every reader of a route shares one cache entry. */
export function readOptions<Key extends ReadKey>(
  key: Key,
  ...input: InputArgument<Key>
): { queryKey: unknown[]; queryFn: () => Promise<Reply<Key>> } {
  return { queryKey: [key, ...input], queryFn: () => api(key, ...input) }
}

export function useRead<Key extends ReadKey>(key: Key, ...input: InputArgument<Key>): UseQueryResult<Reply<Key>> {
  return useQuery(readOptions(key, ...input))
}

/** A whole list, following its cursors. */
export function useList<Key extends ListKey>(key: Key, ...[given]: InputArgument<Key>): UseQueryResult<ItemOf<Key>[]> {
  const input = (given ?? {}) as { query?: object }
  return useQuery({
    queryKey: [key, input, 'all pages'],
    queryFn: async () => {
      const items: ItemOf<Key>[] = []
      let cursor: string | undefined
      do {
        const page = (await send(key, { ...input, query: { ...input.query, cursor } }, '')) as {
          items: ItemOf<Key>[]
          cursor?: string
        }
        items.push(...page.items)
        cursor = page.cursor
      } while (cursor)
      return items
    },
  })
}

const INDEX_LAG_MS = 2000
const LONGEST_WAIT_MS = 1500
let secondLook: ReturnType<typeof setTimeout> | undefined

/** Reads what is on screen again; and once more a little later, since lists come from indexes that lag a write. */
export function refresh(): Promise<unknown> {
  const reread = (): Promise<void> => queryClient.invalidateQueries()
  clearTimeout(secondLook)
  secondLook = setTimeout(reread, INDEX_LAG_MS)
  return Promise.race([reread(), new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS))])
}

/**
 * A write that settles once the screen has caught up with it. Sent again unchanged after a failure, it keeps its
 * idempotency key, so a lost reply creates nothing twice.
 */
export function useWrite<Key extends Exclude<RouteKey, ReadKey>>(
  key: Key,
): (...input: InputArgument<Key>) => Promise<Reply<Key>> {
  const unanswered = useRef<{ request: string; idempotencyKey: string }>(undefined)
  return async (...[input]) => {
    const request = JSON.stringify(input ?? {})
    if (unanswered.current?.request !== request) unanswered.current = { request, idempotencyKey: crypto.randomUUID() }
    try {
      const reply = await send(key, (input ?? {}) as CallInput, unanswered.current.idempotencyKey)
      unanswered.current = undefined
      return reply as Reply<Key>
    } finally {
      await refresh()
    }
  }
}
