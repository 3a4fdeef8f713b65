import { CircleCheck } from 'lucide-react'
import type { ReactNode } from 'react'
import { createStore, useStore } from '../lib/store'

const SHOWN_MS = 3000
const current = createStore('')
let timer: ReturnType<typeof setTimeout> | undefined

/** For successes only: a failure stays on screen, beside what failed. */
export function toast(message: string): void {
  current.set(message)
  clearTimeout(timer)
  timer = setTimeout(() => current.set(''), SHOWN_MS)
}

export function Toasts(): ReactNode {
  const message = useStore(current)
  return (
    <div className="toasts" aria-live="polite">
      {message && (
        <p className="with-icon">
          <CircleCheck aria-hidden />
          {message}
        </p>
      )}
    </div>
  )
}
