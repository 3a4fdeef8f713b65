import { chunks } from '#core/lists'
import { memberItem, newMember, type Member } from '#core/people'
import { insert, transact } from '#core/writes'
import type { AnnouncementInput, AnnouncementView, Audience } from '#shared/announcements'
import type { Client } from '../client'
import type { TestClub } from './club'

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
