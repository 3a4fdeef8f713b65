import { createHash } from 'node:crypto'

/** The seed of the fault and bad-input tests. Another one gives other requests and other faults. */
const SEED = process.env.TEST_SEED || 'volant'

/** How many times their usual work those tests do. */
export const DEPTH = Number(process.env.TEST_DEPTH || 1)

export interface Random {
  chance: (probability: number) => boolean
  shuffle: <Value>(values: readonly Value[]) => Value[]
}

/** The same draws for the same seed and `name`. */
export function seeded(name: string): Random {
  let count = 0
  const next = (): number => createHash('md5').update(`${SEED} ${name} ${count++}`).digest().readUInt32BE() / 2 ** 32
  return {
    chance: (probability) => next() < probability,
    shuffle: (values) =>
      values
        .map((value) => ({ value, rank: next() }))
        .sort((a, b) => a.rank - b.rank)
        .map(({ value }) => value),
  }
}
