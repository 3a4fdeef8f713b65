import type { Client } from '#local/client'
import { chunks } from '#platform/lists'
import { insert, transact } from '#platform/writes'
import { memberItem, newMember, type Member } from '#server/people/records'
import type { AnnouncementInput, AnnouncementView, Audience } from '#shared/life/messages/announcements'
import type { TestClub } from '#testing/club'

export const announcementBody = (audience: Audience, subject = 'Des nouvelles du club'): AnnouncementInput => ({
  audience,
  subject,
  text: 'Bonjour à tous,\n\nLe gymnase rouvre lundi.',
})

export const announce = (admin: Client, audience: Audience, subject?: string): Promise<AnnouncementView> =>
  admin.call('POST /api/announcements', { body: announcementBody(audience, subject) })

/** Once the worker has done what it could. */
export async function progressOf(club: TestClub, { id }: { id: string }): Promise<AnnouncementView | undefined> {
  await club.stream.idle()
  return (await club.admin.call('GET /api/announcements', { query: {} })).items.find((each) => each.id === id)
}

/** Members with no login, straight into the table. */
export async function addListed(all: Partial<Member>[]): Promise<Member[]> {
  const members = all.map((given) => ({ ...newMember({ firstName: 'Lou', lastName: 'Listé' }, new Date()), ...given }))
  for (const chunk of chunks(members, 100)) await transact(chunk.map((member) => insert(memberItem(member))))
  return members
}
