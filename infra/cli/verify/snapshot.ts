import type { Snapshot } from '#core/checks'
import type { OutboxEntry } from '#core/outbox'
import type { Key } from '#core/table'
import type { AnyItem } from '#core/whole-table'

const label = ({ pk, sk }: Key): string => `${pk} ${sk}`

function groupBy(items: AnyItem[], attribute: string): Map<unknown, AnyItem[]> {
  const groups = new Map<unknown, AnyItem[]>()
  for (const item of items) {
    const group = groups.get(item[attribute]) ?? []
    group.push(item)
    groups.set(item[attribute], group)
  }
  return groups
}

export function toSnapshot(items: AnyItem[], now: Date): Snapshot {
  const byKey = new Map(items.map((item) => [label(item), item]))
  const byEntity = groupBy(items, 'entity')
  const all = (entity: string): AnyItem[] => byEntity.get(entity) ?? []
  const tasks = all('outbox').flatMap((entry) => (entry as Partial<OutboxEntry>).task ?? [])
  const groupings = new Map<string, Map<unknown, AnyItem[]>>()
  return {
    now,
    all: (entity) => all(entity) as never,
    at: (key) => byKey.get(label(key)) as never,
    where(entity, attribute, value) {
      const groups = groupings.get(`${entity} ${attribute}`) ?? groupBy(all(entity), attribute)
      groupings.set(`${entity} ${attribute}`, groups)
      return (groups.get(value) ?? []) as never
    },
    awaits: (fields) =>
      tasks.some((task) => Object.entries(fields).every(([name, value]) => Reflect.get(task, name) === value)),
  }
}
