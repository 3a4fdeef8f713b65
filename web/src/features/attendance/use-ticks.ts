import { useRef, useState } from 'react'
import { ATTENDANCE_LIMITS, type Attendee } from '#shared/attendance'
import { useAction } from '../../lib/action'
import { useWrite } from '../../lib/queries'

export interface Ticking {
  isPresent: (person: Attendee) => boolean
  set: (ids: string[], isPresent: boolean) => void
  /** How many ticks on screen the server does not have yet. */
  unsaved: number
  error: unknown
  retry: () => Promise<void>
}

/**
 * Shows each tick at once and sends them in order, one request at a time. A gym's signal is poor: after a failure they
 * stay on screen, and go with the next request.
 */
export function useTicks(eventId: string): Ticking {
  const save = useWrite('PUT /api/events/{id}/attendance')
  const queue = useRef(new Map<string, boolean>())
  const isSending = useRef(false)
  const [shown, setShown] = useState(new Map<string, boolean>())

  const sending = useAction(async () => {
    isSending.current = true
    try {
      while (queue.current.size > 0) {
        const batch = [...queue.current].slice(0, ATTENDANCE_LIMITS.changes)
        const having = (wanted: boolean): string[] => batch.flatMap(([id, value]) => (value === wanted ? id : []))
        await save({ params: { id: eventId }, body: { present: having(true), absent: having(false) } })
        for (const [id, value] of batch) if (queue.current.get(id) === value) queue.current.delete(id)
        setShown(new Map(queue.current))
      }
    } finally {
      isSending.current = false
    }
  })

  return {
    isPresent: (person) => shown.get(person.id) ?? person.isPresent,
    set(ids, isPresent) {
      for (const id of ids) queue.current.set(id, isPresent)
      setShown(new Map(queue.current))
      if (!isSending.current) void sending.run()
    },
    unsaved: shown.size,
    error: sending.error,
    retry: sending.run,
  }
}
