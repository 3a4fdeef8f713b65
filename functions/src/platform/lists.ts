/** Node 20 has no `Map.groupBy`. A value joins one group per key that it gives. */
export function groupBy<Value, Key>(values: Value[], keysOf: (value: Value) => Key[]): Map<Key, Value[]> {
  const groups = new Map<Key, Value[]>()
  for (const value of values)
    for (const key of keysOf(value)) if (!groups.get(key)?.push(value)) groups.set(key, [value])
  return groups
}

export const byId = <Value extends { id: string }>(values: Value[]): Map<string, Value> =>
  new Map(values.map((value) => [value.id, value]))

export function chunks<Value>(values: readonly Value[], size: number): Value[][] {
  return Array.from({ length: Math.ceil(values.length / size) }, (_, n) => values.slice(n * size, (n + 1) * size))
}

/** Like `Promise.all`, with at most `size` under way at a time. */
export async function inBatches<Value, Result>(
  values: readonly Value[],
  size: number,
  work: (value: Value) => Promise<Result>,
  progress?: (done: number) => void,
): Promise<Result[]> {
  const results: Result[] = []
  for (const batch of chunks(values, size)) {
    results.push(...(await Promise.all(batch.map((value) => work(value)))))
    progress?.(results.length)
  }
  return results
}
