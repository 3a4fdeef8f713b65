// A gym's signal is poor: ticks wait on the device, whatever screen the coach goes to, until the server has them.
import { ATTENDANCE_LIMITS, type AttendanceSheet, type Attendee } from '#shared/life/groups/attendance'
import { api } from '../../../lib/api'
import { Problem } from '../../../lib/errors'
import { readOptions, refresh } from '../../../lib/queries'
import { queryClient } from '../../../lib/query-client'
import { signedIn } from '../../../lib/session'
import { createStore } from '../../../lib/store'
import { tokenStorage } from '../../../lib/tokens'

const UNSENT_TICKS = 'volant.ticks'

/** By person, whether they came. */
type Ticks = Record<string, boolean>

function stored(): Record<string, Ticks> {
  try {
    return JSON.parse(tokenStorage()?.getItem(UNSENT_TICKS) ?? '{}') as Record<string, Ticks>
  } catch {
    return {}
  }
}

/** Both are by event. */
export const unsent = createStore(stored())
export const failures = createStore<Record<string, unknown>>({})

const sending = new Set<string>()

const waitingFor = (eventId: string): [string, boolean][] => Object.entries(unsent.get()[eventId] ?? {})

function keep(eventId: string, ticks: [string, boolean][]): void {
  const { [eventId]: _, ...others } = unsent.get()
  unsent.set(ticks.length > 0 ? { ...others, [eventId]: Object.fromEntries(ticks) } : others)
  try {
    tokenStorage()?.setItem(UNSENT_TICKS, JSON.stringify(unsent.get()))
  } catch {
    // With a full storage, they last as long as the page.
  }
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

const noteFailure = (eventId: string, error?: unknown): void => failures.set({ ...failures.get(), [eventId]: error })

async function sendBatch(eventId: string): Promise<void> {
  const batch = new Map(waitingFor(eventId).slice(0, ATTENDANCE_LIMITS.changes))
  const having = (wanted: boolean): string[] => [...batch].flatMap(([id, value]) => (value === wanted ? id : []))
  try {
    const body = { present: having(true), absent: having(false) }
    await api('PUT /api/events/{id}/attendance', { params: { id: eventId }, body })
    remember(eventId, batch)
  } catch (error) {
    // Refused, they would be refused again, and hold back every later tick.
    if (!(error instanceof Problem) || error.code === 'busy') throw error
    noteFailure(eventId, error)
  }
  keep(
    eventId,
    waitingFor(eventId).filter(([id, value]) => batch.get(id) !== value),
  )
}

/** In order, one request at a time. */
export async function sendTicks(eventId: string): Promise<void> {
  if (sending.has(eventId)) return
  sending.add(eventId)
  noteFailure(eventId)
  try {
    while (waitingFor(eventId).length > 0) {
      await sendBatch(eventId)
      // After each batch: it drops any reading begun earlier, whose reply would undo these ticks.
      void refresh()
    }
  } catch (error) {
    noteFailure(eventId, error)
  } finally {
    sending.delete(eventId)
  }
}

export function tick(eventId: string, ids: string[], isPresent: boolean): void {
  keep(eventId, [...waitingFor(eventId), ...ids.map((id): [string, boolean] => [id, isPresent])])
  void sendTicks(eventId)
}

export function sendAllTicks(): void {
  for (const eventId of Object.keys(unsent.get())) void sendTicks(eventId)
}

addEventListener('online', sendAllTicks)

signedIn.subscribe(() => {
  unsent.set(stored())
  failures.set({})
})
