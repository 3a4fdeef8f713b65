import { fold } from '#shared/platform/format'
import type { Movement } from './model'
import type { Days } from './store'

export function daysOf(lines: Movement[]): Days {
  const dates = lines.map(({ date }) => date).toSorted()
  return { startDate: dates[0] ?? '', endDate: dates.at(-1) ?? '' }
}

/**
 * The lines of a file that the account lacks. Each stored line stands for one of the file's at most, so two identical
 * lines stay two. Labels must agree, unless the stored one came in another layout, which words it otherwise.
 */
export function newLines(read: Movement[], layout: string, stored: (Movement & { layout: string })[]): Movement[] {
  const unclaimed = new Map<string, typeof stored>()
  const keyOf = ({ date, amountCents }: Movement): string => `${date} ${amountCents}`
  for (const line of stored) unclaimed.set(keyOf(line), [...(unclaimed.get(keyOf(line)) ?? []), line])

  const without = (lines: Movement[], isSame: (line: Movement, twin: (typeof stored)[0]) => boolean): Movement[] =>
    lines.filter((line) => {
      const twins = unclaimed.get(keyOf(line)) ?? []
      const index = twins.findIndex((twin) => isSame(line, twin))
      if (index >= 0) twins.splice(index, 1)
      return index < 0
    })

  const unequal = without(read, (line, twin) => line.label === twin.label || fold(line.label) === fold(twin.label))
  const unlike = without(unequal, (line, twin) => twin.layout !== layout && startAlike(line.label, twin.label))
  return without(unlike, (_, twin) => twin.layout !== layout)
}

// An OFX file cuts a name at 32 characters, and a CSV may add details after it.
function startAlike(one: string, other: string): boolean {
  const length = Math.min(fold(one).length, fold(other).length, 24)
  return fold(one).slice(0, length) === fold(other).slice(0, length)
}
