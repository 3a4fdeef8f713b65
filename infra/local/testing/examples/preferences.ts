import { mailboxId } from '../../../../functions/src/preferences/store'
import { unsubscribeToken } from '../../../../functions/src/preferences/tokens'
import type { Sent } from '../../client'
import type { TestClub } from '../club'
import type { Examples } from './example'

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
