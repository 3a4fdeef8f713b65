import { useEffect, useRef, useState } from 'react'
import { ATTENDANCE_LIMITS, type AttendanceSheet, type Attendee } from '#shared/attendance'
import { useAction } from '../../lib/action'
import { readOptions, useWrite } from '../../lib/queries'
import { queryClient } from '../../lib/query-client'

export interface Ticking {
  isPresent: (person: Attendee) => boolean
  set: (ids: string[], isPresent: boolean) => void
  /** How many ticks on screen the server does not have yet. */
  unsaved: number
  error: unknown
  retry: () => void
}

/** The sheet may be slow to read again, and a saved tick must not vanish meanwhile. */
function remember(eventId: string, saved: Map<string, boolean>): void {
  const { queryKey } = readOptions('GET /api/events/{id}/attendance', { params: { id: eventId } })
  const ticked = (person: Attendee): Attendee => ({ ...person, isPresent: saved.get(person.id) ?? person.isPresent })
  queryClient.setQueryData<AttendanceSheet>(
    queryKey,
    (sheet) => sheet && { ...sheet, people: sheet.people.map(ticked) },
  )
}

/**
 * Shows each tick at once and sends them in order, one request at a time. A gym's signal is poor: after a failure they
 * stay on screen, and go with the next request or when the network is back.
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
        remember(eventId, new Map(batch))
        for (const [id, value] of batch) if (queue.current.get(id) === value) queue.current.delete(id)
        setShown(new Map(queue.current))
      }
    } finally {
      isSending.current = false
    }
  })

  function send(): void {
    if (!isSending.current) void sending.run()
  }

  useEffect(() => {
    addEventListener('online', send)
    return () => removeEventListener('online', send)
  })

  return {
    isPresent: (person) => shown.get(person.id) ?? person.isPresent,
    set(ids, isPresent) {
      for (const id of ids) queue.current.set(id, isPresent)
      setShown(new Map(queue.current))
      send()
    },
    unsaved: shown.size,
    error: sending.error,
    retry: send,
  }
}
