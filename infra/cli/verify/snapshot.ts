import type { Snapshot } from '#core/checks'
import { groupBy } from '#core/lists'
import type { OutboxEntry } from '#core/outbox'
import type { Key } from '#core/table'
import type { AnyItem } from '#core/whole-table'

const label = ({ pk, sk }: Key): string => `${pk} ${sk}`

export function toSnapshot(items: AnyItem[], now: Date): Snapshot {
  const byKey = new Map(items.map((item) => [label(item), item]))
  const byEntity = groupBy(items, ({ entity }) => [entity])
  const all = (entity: string): AnyItem[] => byEntity.get(entity) ?? []
  const tasks = all('outbox').flatMap((entry) => (entry as Partial<OutboxEntry>).task ?? [])
  const groupings = new Map<string, Map<unknown, AnyItem[]>>()
  return {
    now,
    all: (entity) => all(entity) as never,
    at: (key) => byKey.get(label(key)) as never,
    where(entity, attribute, value) {
      const groups = groupings.get(`${entity} ${attribute}`) ?? groupBy(all(entity), (item) => [item[attribute]])
      groupings.set(`${entity} ${attribute}`, groups)
      return (groups.get(value) ?? []) as never
    },
    awaits: (fields) =>
      tasks.some((task) => Object.entries(fields).every(([name, value]) => Reflect.get(task, name) === value)),
  }
}
