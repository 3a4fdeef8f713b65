import { useDeferredValue, useState } from 'react'
import { useLocation, useNavigate } from 'react-router-dom'

type Changes = Record<string, string | undefined>

export type UrlState = [values: URLSearchParams, set: (changes: Changes) => void]

/** Starts from the address bar, which may be ahead of the router. */
function searchWith(changes: Changes): string {
  const next = new URLSearchParams(location.search)
  for (const [name, value] of Object.entries(changes))
    if (value === undefined) next.delete(name)
    else next.set(name, value)
  return next.toString()
}

/** Filters and tabs, kept in the URL so that a reload or a shared link shows the same thing. */
export function useUrlState(): UrlState {
  const navigate = useNavigate()
  const values = new URLSearchParams(useLocation().search)
  return [values, (changes) => void navigate({ search: searchWith(changes) }, { replace: true })]
}

interface Search {
  typed: string
  /** Follows `typed` once the box has shown it. */
  sought: string
  /** Whether it has changed since the router read the address, whose `page` then no longer holds. */
  isNew: boolean
  type: (text: string) => void
}

/** A search, kept in the URL as `q`. The router is not told, since it would draw every link again at each key. */
export function useSearch(prefix = ''): Search {
  const { key } = useLocation()
  const fromAddress = (): { key: string; typed: string; isNew: boolean } => ({
    key,
    typed: new URLSearchParams(location.search).get(`${prefix}q`) ?? '',
    isNew: false,
  })
  const [state, setState] = useState(fromAddress)
  if (state.key !== key) setState(fromAddress())

  function type(typed: string): void {
    setState({ key, typed, isNew: true })
    const address = new URL(location.href)
    address.search = searchWith({ [`${prefix}q`]: typed || undefined, [`${prefix}page`]: undefined })
    history.replaceState(history.state, '', address)
  }
  return { typed: state.typed, sought: useDeferredValue(state.typed), isNew: state.isNew, type }
}

/** What a link from a mail carries after its `#`, which no server sees. Empty if it has no such value. */
export const useLinkValue = (name: string): string => new URLSearchParams(useLocation().hash.slice(1)).get(name) ?? ''
