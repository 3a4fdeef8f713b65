import { ArrowDown, ArrowUp } from 'lucide-react'
import { memo, useDeferredValue, type ReactNode } from 'react'
import { rowsInSight } from '../../lib/still'
import { display, type Column } from './columns'

interface TableProps<Row> {
  name: string
  columns: Column<Row>[]
  rows: Row[]
  /** The rows may be out of date, so nothing can be done to them yet. */
  isHeld?: boolean
  isWhole: boolean
  sort: string
  onSort: (sort: string) => void
  actions?: (row: Row) => ReactNode
}

function Cells<Row extends { id: string }>({
  row,
  columns,
  actions,
}: Pick<TableProps<Row>, 'columns' | 'actions'> & { row: Row }): ReactNode {
  return (
    <tr role="row">
      {columns.map((column) => (
        <td key={column.key} role="cell" data-label={column.label} data-type={column.type} data-only={column.only}>
          <div>{display(column, row)}</div>
        </td>
      ))}
      {actions && (
        <td role="cell" className="data-actions">
          <div>{actions(row)}</div>
        </td>
      )}
    </tr>
  )
}

const Line = memo(Cells) as typeof Cells

/** A table, and cards where it would not fit. The roles are spelt out because CSS that makes cards removes them. */
export function Table<Row extends { id: string }>({
  name,
  columns,
  rows,
  isHeld,
  isWhole,
  sort,
  onSort,
  actions,
}: TableProps<Row>): ReactNode {
  // A list that is opening first draws what a phone has room for.
  const isOpen = useDeferredValue(true, isWhole)
  return (
    <fieldset className="data-rows" role="none" disabled={isHeld}>
      <table className="data-table" role="table" aria-label={name}>
        <thead>
          <tr role="row">
            {columns.map(({ key, label, type }) => (
              <th
                key={key}
                role="columnheader"
                data-type={type}
                aria-sort={sort === key ? 'ascending' : sort === `-${key}` ? 'descending' : undefined}
              >
                <button type="button" onClick={() => onSort(sort === key ? `-${key}` : key)}>
                  {label}
                  {sort === key && <ArrowUp aria-hidden />}
                  {sort === `-${key}` && <ArrowDown aria-hidden />}
                </button>
              </th>
            ))}
            {actions && (
              <th role="columnheader" className="data-actions">
                Actions
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {(isOpen ? rows : rows.slice(0, rowsInSight())).map((row) => (
            <Line key={row.id} row={row} columns={columns} actions={actions} />
          ))}
        </tbody>
      </table>
    </fieldset>
  )
}
