// Making twenty lines anew is most of what a key of a search would cost, so its results reuse those on screen.
import { Children, Fragment, isValidElement, useState, type ReactNode } from 'react'
import { IconButton } from '../button'

/** A key for each row: that of its place when the search changes, and otherwise its own, so that focus stays on it. */
export function useLineKeys(ids: string[], search: string): number[] {
  const [last, setLast] = useState({ search, ids, keys: ids.map((_, place) => place), unused: ids.length })
  if (search === last.search && ids.join() === last.ids.join()) return last.keys
  const keys = ids.map(
    (id, place) => last.keys[search === last.search ? last.ids.indexOf(id) : place] ?? last.unused + place,
  )
  setLast({ search, ids, keys, unused: last.unused + ids.length })
  return keys
}

/** Only text and icon buttons pass from one row to another: whatever might hold a state starts afresh. */
export function ownedBy(id: string, content: ReactNode): ReactNode {
  if (isValidElement<{ children?: ReactNode }>(content)) {
    if (content.type === IconButton) return content
    if (content.type === Fragment) return Children.map(content.props.children, (child) => ownedBy(id, child))
  }
  return typeof content === 'object' ? <Fragment key={id}>{content}</Fragment> : content
}
