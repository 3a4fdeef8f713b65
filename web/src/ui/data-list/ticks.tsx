import { useState, type ReactNode } from 'react'
import { Button } from '../button'
import { Checkbox } from '../control'

export interface Ticks<Row> {
  /** In the order of ticking. A row that has left the list is no longer among them. */
  rows: Row[]
  has: (row: Row) => boolean
  set: (rows: Row[], ticked: boolean) => void
}

/** A choice of rows that outlives searching, sorting and paging. */
export function useTicks<Row extends { id: string }>(all: Row[]): Ticks<Row> {
  const [ids, setIds] = useState<string[]>([])
  return {
    rows: ids.flatMap((id) => all.find((row) => row.id === id) ?? []),
    has: ({ id }) => ids.includes(id),
    set(rows, ticked) {
      const changed = rows.map(({ id }) => id)
      setIds((before) =>
        ticked ? [...new Set([...before, ...changed])] : before.filter((id) => !changed.includes(id)),
      )
    },
  }
}

export function Tick<Row>({ ticks, row, children }: { ticks: Ticks<Row>; row: Row; children: ReactNode }): ReactNode {
  return (
    <Checkbox checked={ticks.has(row)} onChange={(checked) => ticks.set([row], checked)}>
      <span>{children}</span>
    </Checkbox>
  )
}

export function TickAll<Row>({ ticks, rows }: { ticks: Ticks<Row>; rows: Row[] }): ReactNode {
  if (rows.length === 0) return null
  const areTicked = rows.every(ticks.has)
  return <Button onClick={() => ticks.set(rows, !areTicked)}>{areTicked ? 'Tout décocher' : 'Tout cocher'}</Button>
}
