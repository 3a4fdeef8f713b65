// The checks that run across features.
import { mend, type Check, type Finding, type Snapshot } from '#platform/checks'
import type { Item } from '#platform/table'
import type { Write } from '#platform/writes'
import { features } from './features'

const INDEX_KEYS = ['gsi1pk', 'gsi1sk', 'gsi2pk', 'gsi2sk', 'gsi3pk', 'gsi3sk', 'gsi4pk', 'gsi4sk'] as const

const stores = new Map(features.flatMap(({ entities }) => Object.entries(entities)))

function itemIn(written: Item | Write | undefined): Item | undefined {
  if (!written || 'pk' in written) return written
  return written.action.kind === 'Put' ? written.action.Item : undefined
}

function* keys(club: Snapshot): Iterable<Finding> {
  for (const [entity, store] of stores)
    for (const about of club.all(entity)) {
      const bare = Object.fromEntries(Object.entries(about).filter(([name]) => !/^gsi\d/.test(name)))
      const expected = itemIn(store(bare as never, club))
      if (!expected) continue
      const wrong = INDEX_KEYS.filter((name) => about[name] !== expected[name])
      if (about.pk !== expected.pk || about.sk !== expected.sk) yield { about, problem: 'is not under its own key' }
      else if (wrong.length > 0) {
        const repair = [mend(about, Object.fromEntries(wrong.map((name) => [name, expected[name]])))]
        yield { about, problem: `is wrongly indexed (${wrong.join(', ')})`, repair }
      }
    }
}

export const wholeChecks = (items: Item[], files: Set<string>): Record<string, Check> => ({
  entities: () =>
    items
      .filter(({ entity }) => !stores.has(entity))
      .map((about) => ({ about, problem: `is of an entity that no check knows (${about.entity})` })),
  keys,
  files: (club) =>
    features
      .flatMap((feature) => feature.files?.(club) ?? [])
      .filter(({ key }) => !files.has(key))
      .map(({ about, key }) => ({ about, problem: `names the file ${key}, which is missing` })),
})
