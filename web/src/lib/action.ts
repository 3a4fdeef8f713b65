import { useState } from 'react'

export interface Action<Arguments extends unknown[]> {
  run: (...input: Arguments) => Promise<void>
  pending: boolean
  error: unknown
}

/** Follows what a button outside a form sets off, so that it can be disabled meanwhile and its failure shown. */
export function useAction<Arguments extends unknown[]>(
  act: (...input: Arguments) => Promise<unknown>,
): Action<Arguments> {
  const [state, setState] = useState<{ pending: boolean; error?: unknown }>({ pending: false })
  const run = async (...input: Arguments): Promise<void> => {
    setState({ pending: true })
    try {
      await act(...input)
      setState({ pending: false })
    } catch (error) {
      setState({ pending: false, error })
    }
  }
  return { run, pending: state.pending, error: state.error }
}
