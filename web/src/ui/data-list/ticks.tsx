import { useState, type ReactNode } from 'react'
import { plural } from '#shared/platform/format'
import { Button } from '../button'
import { Checkbox } from '../control'

export interface Ticks<Row> {
  /** In the order of ticking. A row that leaves the list is unticked, even if it comes back. */
  rows: Row[]
  has: (row: Row) => boolean
  set: (rows: Row[], ticked: boolean) => void
}

/** A choice of rows that outlives searching, sorting and paging. */
export function useTicks<Row extends { id: string }>(all: Row[]): Ticks<Row> {
  const [ids, setIds] = useState<string[]>([])
  const rows = ids.flatMap((id) => all.find((row) => row.id === id) ?? [])
  if (rows.length < ids.length) setIds(rows.map(({ id }) => id))
  return {
    rows,
    has: ({ id }) => ids.includes(id),
    set(some, ticked) {
      const changed = some.map(({ id }) => id)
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

/** A bulk action takes only what is shown, so it says what it leaves. */
export function HiddenTicks({ count }: { count: number }): ReactNode {
  if (count === 0) return null
  return (
    <p className="small">
      {plural(count, 'ligne cochée est masquée et ne compte pas', 'lignes cochées sont masquées et ne comptent pas')}
      &nbsp;: effacez la recherche pour tout reprendre.
    </p>
  )
}

export function TickAll<Row>({ ticks, rows }: { ticks: Ticks<Row>; rows: Row[] }): ReactNode {
  if (rows.length === 0) return null
  const areTicked = rows.every(ticks.has)
  return <Button onClick={() => ticks.set(rows, !areTicked)}>{areTicked ? 'Tout décocher' : 'Tout cocher'}</Button>
}
