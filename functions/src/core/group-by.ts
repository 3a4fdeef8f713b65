/** Node 20 has no `Map.groupBy`. A value joins one group per key that it gives. */
export function groupBy<Value, Key>(values: Value[], keysOf: (value: Value) => Key[]): Map<Key, Value[]> {
  const groups = new Map<Key, Value[]>()
  for (const value of values)
    for (const key of keysOf(value)) if (!groups.get(key)?.push(value)) groups.set(key, [value])
  return groups
}
