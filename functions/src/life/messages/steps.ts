import { conflict } from '#platform/errors'
import { newId } from '#platform/ids'
import { enqueue } from '#platform/outbox'
import type { Write } from '#platform/writes'
import { ANNOUNCEMENT_LIMITS, type AnnouncementInput } from '#shared/life/messages/announcements'
import { resolveAudience } from './audience'
import { inChargeOf, insertAnnouncement, nextAddressees, setStatus, type Announcement } from './store'
import { statusOf } from './views'

export interface Step {
  announcement: Announcement
  writes: Write[]
}

export async function start(input: AnnouncementInput, authorId: string, now: Date): Promise<Step> {
  const { audienceName, addressees } = await resolveAudience(input.audience, now)
  if (addressees.length === 0) throw conflict('no_recipient', 'Aucune adresse ne recevrait cette annonce.')
  if (addressees.length > ANNOUNCEMENT_LIMITS.addresses)
    throw conflict('too_many_recipients', `Une annonce ne peut pas dépasser ${ANNOUNCEMENT_LIMITS.addresses} adresses.`)

  const [id, taskId, createdAt] = [newId('ann'), newId('out'), now.toISOString()]
  const progress = { total: addressees.length, position: 0, sent: 0, skipped: 0, refused: 0, progressAt: createdAt }
  const announcement: Announcement = {
    ...input,
    ...progress,
    id,
    audienceName,
    authorId,
    createdAt,
    taskId,
    status: 'sending',
  }
  const task = enqueue({ kind: 'send-announcement', announcementId: id }, taskId)
  return { announcement, writes: [...insertAnnouncement(announcement, addressees), task] }
}

/** Gives the mailing to a new outbox entry, and so takes it from the one that had it. */
export function passOn(before: Announcement, notBefore?: Date): Step {
  const { id } = before
  const [taskId, status] = [newId('out'), notBefore ? 'waiting' : 'sending'] as const
  return {
    announcement: { ...before, status, taskId, progressAt: new Date().toISOString() },
    writes: [
      setStatus(id, status, taskId, inChargeOf(before.taskId)),
      enqueue({ kind: 'send-announcement', announcementId: id }, taskId, notBefore),
    ],
  }
}

export const end = (before: Announcement, status: 'sent' | 'stopped'): Step => ({
  announcement: { ...before, status, taskId: null },
  writes: [setStatus(before.id, status, null, inChargeOf(before.taskId))],
})

function assertUnfinished({ status }: Announcement): void {
  if (status === 'sent') throw conflict('already_sent', "L'envoi de cette annonce est déjà terminé.")
}

export function stop(announcement: Announcement): Step {
  assertUnfinished(announcement)
  return end(announcement, 'stopped')
}

export async function resume(announcement: Announcement, now: Date): Promise<Step> {
  assertUnfinished(announcement)
  // A second runner could repeat the mail that the first has in hand.
  if (statusOf(announcement, now) === 'sending') return { announcement, writes: [] }
  if (announcement.position < announcement.total && (await nextAddressees(announcement)).length === 0)
    throw conflict('announcement_expired', 'Cette annonce a plus de 30 jours : son envoi ne peut plus reprendre.')
  return passOn(announcement)
}
