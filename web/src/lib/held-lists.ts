// The back-office's long lists open on what the device holds, and fetch only the rows that have changed.
import { keepPreviousData, useQuery, type QueryFunctionContext } from '@tanstack/react-query'
import { useEffect, useState } from 'react'
import type { InputArgument } from '#shared/platform/contract'
import { HELD_HEADER, NOTHING_HELD, rowsByDigest, wholePage, type Copy, type Run } from '#shared/platform/held-rows'
import { send } from './api'
import { FIRST_ROWS } from './early-request'
import { isRefusal } from './errors'
import { keep } from './on-device'
import type { ItemOf, List, ListKey, Page } from './queries'
import { queryClient } from './query-client'
import { emptyVault } from './session'
import { patience, takeStill } from './still'
import { STILL, vaultSeal } from './tokens'
import { openVault } from './vault'

interface Held<Key extends ListKey> {
  first?: Page<Key>
  copy?: Copy<ItemOf<Key>>
  /** The server has confirmed the copy since the app was opened. */
  isChecked?: boolean
}

type Context = Pick<QueryFunctionContext, 'queryKey' | 'signal'>

/** Its first rows are asked for while the app downloads. */
const EVERYONE = 'GET /api/users'

const whoIs = (row: unknown): string => {
  const { id, memberId, name, firstName, lastName } = row as Record<string, string | undefined>
  return [id, memberId, name, firstName, lastName].join()
}

/** After an erasure or a merge, a row is gone or, where the accounts need it, under another name. */
function hasLostSomeone(before: unknown[], after: unknown[]): boolean {
  const left = new Set(after.map(whoIs))
  return before.some((row) => !left.has(whoIs(row)))
}

async function readList<Key extends ListKey>(
  key: Key,
  input: { query?: object },
  { queryKey, signal }: Context,
): Promise<Held<Key>> {
  const name = JSON.stringify([key, input])
  const vault = openVault()
  function show(part: Held<Key>): void {
    // It is aborted once the screen is left, or the person has signed out.
    signal.throwIfAborted()
    queryClient.setQueryData(queryKey, part, { updatedAt: 0 })
  }

  const inMemory = queryClient.getQueryData<Held<Key>>(queryKey)?.copy
  const before = inMemory ?? (await vault.read<Copy<ItemOf<Key>>>(name))
  if (before && !inMemory) show({ copy: before })

  const held = rowsByDigest(before ?? { rows: [], runs: [] })
  const headers = { [HELD_HEADER]: [...held.keys()].join() || NOTHING_HELD }
  const copy: Copy<ItemOf<Key>> = { rows: [], runs: [] }
  async function read(query: object): Promise<Page<Key>> {
    const asked = { ...input, query: { ...input.query, ...query } }
    const page = (await send(key, asked, '', { headers })) as Page<Key> & { runs?: Run[] }
    signal.throwIfAborted()
    const items = wholePage(page, held)
    copy.rows.push(...items)
    copy.runs.push(...(page.runs ?? []))
    return Object.assign(page, { items })
  }

  const first = await read({ limit: key === EVERYONE && !before ? FIRST_ROWS : undefined })
  if (first.cursor && !before) show({ first })
  for (let { cursor } = first; cursor;) ({ cursor } = await read({ cursor }))

  if (before && hasLostSomeone(before.rows, copy.rows)) {
    // The other lists may name them too.
    emptyVault()
    void openVault().write(name, copy)
  } else void vault.write(name, copy)
  return { first, copy, isChecked: true }
}

function heldOptions<Key extends ListKey>(
  key: Key,
  ...[given]: InputArgument<Key>
): { queryKey: unknown[]; queryFn: (context: Context) => Promise<Held<Key>> } {
  const input = (given ?? {}) as { query?: object }
  return {
    queryKey: [key, input, 'held'],
    queryFn: (context) =>
      readList(key, input, context).catch((failure: unknown) => {
        if (isRefusal(failure)) emptyVault()
        throw failure
      }),
  }
}

const PATIENCE_MS = 200

/** Starts on a list while its screen downloads. Rows that come at once spare a slow phone the drawing of a skeleton. */
export function openAhead<Key extends ListKey>(key: Key, ...input: InputArgument<Key>): Promise<void> {
  const options = heldOptions(key, ...input)
  return new Promise((resolve) => {
    const stop = queryClient.getQueryCache().subscribe(() => queryClient.getQueryData(options.queryKey) && done())
    function done(): void {
      stop()
      resolve()
    }
    setTimeout(done, patience(PATIENCE_MS))
    void queryClient.prefetchQuery(options).then(done)
  })
}

/** Like `useList`. Until the server has confirmed them, the rows held are `firstRows`, and never `data`. */
export function useHeldList<Key extends ListKey>(key: Key, ...input: InputArgument<Key>): List<Key> {
  const { data, error, isFetching, refetch, isPlaceholderData } = useQuery({
    ...heldOptions(key, ...input),
    placeholderData: keepPreviousData,
  })
  const { first, copy, isChecked } = (!isPlaceholderData && !isRefusal(error) && data) || {}
  // Once confirmed on this screen, a list stays so while it is read again: an open dialog must lose nothing.
  const [confirmed, setConfirmed] = useState<string>()
  const name = JSON.stringify([key, input])
  const isCurrent = isChecked && (confirmed === name || (!isFetching && !error))
  if (confirmed !== (isCurrent ? name : undefined)) setConfirmed(isCurrent ? name : undefined)
  const state = { error, isFetching, refetch }
  return {
    ...state,
    data: isCurrent ? copy?.rows : undefined,
    firstRows: copy?.rows ?? first?.items,
    isHeld: copy && !isCurrent,
    firstPage: { ...state, data: data?.first },
  }
}

/** Keeps a still of the screen each time that the server has confirmed other rows. */
export function useStill(confirmed: unknown[] | undefined): void {
  useEffect(() => {
    const still = confirmed && vaultSeal() && takeStill()
    if (still) keep(STILL, still)
  }, [confirmed])
}
