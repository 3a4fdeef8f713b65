import type { Sent } from '#local/client'
import type { TestClub } from '#testing/club'
import type { Examples } from '#testing/examples'
import { mailboxId } from './store'
import { unsubscribeToken } from './tokens'

const link = async (club: TestClub): Promise<Sent> => ({
  params: { token: await unsubscribeToken(mailboxId(club.newEmail()), 'reminders') },
})

export const examples: Examples = {
  'GET /api/me/mail-preferences': () => ({}),
  'PUT /api/me/mail-preferences': () => ({ body: { wanted: { teams: true } } }),
  'GET /api/public/unsubscribe/{token}': link,
  'POST /api/public/unsubscribe/{token}': link,
  'DELETE /api/public/unsubscribe/{token}': link,
  'GET /api/mail-troubles': () => ({}),
  'DELETE /api/mail-troubles/{id}': async (club) => {
    const email = club.newEmail()
    await club.ses.report('bounce', email)
    return { params: { id: mailboxId(email) } }
  },
}
