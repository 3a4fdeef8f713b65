import { transact } from '#platform/writes'
import { formatDate } from '#shared/platform/format'
import type { Holdings } from '../../holdings'
import { dropLink, linksOf } from './addresses'
import { dropInvitation, invitationsAbout, invitationsTo, putInvitation } from './invitations'

export const holdings: Holdings = {
  read: async (memberId, reader) => ({
    'Invitations de la famille': (await invitationsAbout(memberId)).map(({ email, sentAt }) => ({
      Adresse: reader.emails.includes(email) ? email : 'Celle de la personne invitée',
      'Envoyée le': formatDate(sentAt),
    })),
  }),

  // The links to addresses move in the merge's own transaction.
  async merge(fromId, intoId) {
    for (const invitation of await invitationsAbout(fromId))
      await transact([dropInvitation(invitation), putInvitation({ ...invitation, memberId: intoId })])
  },

  async erase({ memberId, account }) {
    const invitations = [...(await invitationsAbout(memberId)), ...(account ? await invitationsTo(account.email) : [])]
    for (const write of [...invitations.map(dropInvitation), ...(await linksOf(memberId)).map(dropLink)])
      await transact([write])
  },
}
