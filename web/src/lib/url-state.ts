import { useState } from 'react'
import { useLocation, useNavigate, useNavigationType } from 'react-router-dom'

export type UrlState = [values: URLSearchParams, set: (changes: Record<string, string | undefined>) => void]

/** Searches and filters, kept in the URL so that a reload or a shared link shows the same thing. */
export function useUrlState(): UrlState {
  const navigate = useNavigate()
  const values = new URLSearchParams(useLocation().search)
  const set: UrlState[1] = (changes) => {
    // The address bar is ahead of the router while a change is being rendered.
    const next = new URLSearchParams(location.search)
    for (const [name, value] of Object.entries(changes))
      if (value === undefined) next.delete(name)
      else next.set(name, value)
    void navigate({ search: next.toString() }, { replace: true })
  }
  return [values, set]
}

/** A text that follows each keystroke at once, and `outer` when a link or the back button changes it. */
export function useTyped(outer: string): [string, (typed: string) => void] {
  const { key } = useLocation()
  const isOwnChange = useNavigationType() === 'REPLACE'
  const [state, setState] = useState({ text: outer, key })
  if (state.key !== key) setState({ key, text: isOwnChange ? state.text : outer })
  return [state.text, (text) => setState({ text, key })]
}
