import type { TestClub } from '#testing/club'
import type { Examples } from '#testing/examples'
import { announce, announcementBody } from './fixtures'

const all = { kind: 'all' } as const

/** It has sent nothing, for want of quota. */
async function waiting(club: TestClub): Promise<{ params: object }> {
  club.ses.faults.quota = { perDay: 0 }
  const { id } = await announce(club.admin, all)
  await club.stream.idle()
  return { params: { id } }
}

export const examples: Examples = {
  'GET /api/announcements': () => ({}),
  'GET /api/announcements/audiences': () => ({}),
  'POST /api/announcements/preview': () => ({ body: { audience: all } }),
  'POST /api/announcements/test': () => ({ body: announcementBody(all) }),
  'POST /api/announcements': () => ({ body: announcementBody(all) }),
  'POST /api/announcements/{id}/stop': waiting,
  'POST /api/announcements/{id}/resume': waiting,
}
