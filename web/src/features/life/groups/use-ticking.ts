import type { Attendee } from '#shared/life/groups/attendance'
import { useStore } from '../../../lib/store'
import { failures, sendTicks, tick, unsent } from './unsent-ticks'

export interface Ticking {
  isPresent: (person: Attendee) => boolean
  set: (ids: string[], isPresent: boolean) => void
  /** How many ticks on screen the server does not have yet. */
  unsaved: number
  error: unknown
  /** Absent when nothing is left to send. */
  retry?: () => Promise<void>
}

/** Shows each tick at once, whether or not the server has it yet. */
export function useTicking(eventId: string): Ticking {
  const waiting = useStore(unsent)[eventId]
  return {
    isPresent: (person) => waiting?.[person.id] ?? person.isPresent,
    set: (ids, isPresent) => tick(eventId, ids, isPresent),
    unsaved: Object.keys(waiting ?? {}).length,
    error: useStore(failures)[eventId],
    retry: waiting && (() => sendTicks(eventId)),
  }
}
