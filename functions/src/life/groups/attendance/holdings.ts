import type { Holdings } from '#people/public'
import { chunks } from '#platform/lists'
import { optimistically, transact } from '#platform/writes'
import { formatDateTime } from '#shared/platform/format'
import { findEvents } from '../../events/store'
import { addPresence, getSheet, presencesOf, removePerson, saveSheet, type Presence } from './store'

async function handOver({ eventId, memberId: fromId, tickedAt }: Presence, intoId: string): Promise<void> {
  const sheet = await getSheet(eventId)
  const merged = [...new Set(sheet.presentIds.map((id) => (id === fromId ? intoId : id)))]
  const moves = sheet.presentIds.includes(fromId)
    ? [saveSheet(sheet, merged), addPresence(eventId, intoId, tickedAt)]
    : []
  await transact([...moves, removePerson(eventId, fromId)])
}

export const holdings: Holdings = {
  async read(memberId) {
    const events = await findEvents((await presencesOf(memberId)).map(({ eventId }) => eventId))
    events.sort((a, b) => a.startsAt.localeCompare(b.startsAt))
    return { Présences: events.map(({ title, startsAt }) => ({ Événement: title, Date: formatDateTime(startsAt) })) }
  },

  async merge(fromId, intoId) {
    for (const presence of await presencesOf(fromId)) await optimistically(() => handOver(presence, intoId))
  },

  /** The sheets keep the id, which no longer names anyone, so that their counts hold. */
  async erase({ memberId }) {
    for (const chunk of chunks(await presencesOf(memberId), 50))
      await transact(chunk.map(({ eventId }) => removePerson(eventId, memberId)))
  },
}
