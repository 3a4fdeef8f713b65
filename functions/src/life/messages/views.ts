import { getMembers, memberName } from '#people/public'
import type { AnnouncementView } from '#shared/life/messages/announcements'
import type { Announcement } from './store'

/** A mailing notes its progress at each mail: one silent for this long has failed, and awaits the sweep. */
const SILENCE_MS = 3 * 60_000

export const statusOf = ({ status, progressAt }: Announcement, now: Date): AnnouncementView['status'] =>
  status === 'sending' && now.getTime() - Date.parse(progressAt) > SILENCE_MS ? 'interrupted' : status

export async function viewer(all: Announcement[], now: Date): Promise<(each: Announcement) => AnnouncementView> {
  const authors = await getMembers(all.map(({ authorId }) => authorId))
  return (each) => ({ ...each, status: statusOf(each, now), authorName: memberName(authors.get(each.authorId)) })
}
