import { membersInOrder, recipientsOf, type Member, type Recipient } from '#people/public'
import { linkExpired } from '#platform/errors'
import { digest, newSecret } from '#platform/ids'
import { expiresIn, get, type Key } from '#platform/table'
import { insert, type Write } from '#platform/writes'
import { PATHS } from '#shared/platform/paths'

const INVITATION_DAYS = 180

/** Holds no name and no address, so it follows whatever happens to its members. */
interface Invitation {
  addressHash: string
  memberIds: string[]
}

const invitationKey = (token: string): Key => ({ pk: `INVITATION#${digest(token)}`, sk: 'INVITATION' })

/** A link to the visitors' form, filled for these members. Following it proves the address. */
export function newInvitation(email: string, members: Member[], now: Date): { path: string; write: Write } {
  const token = newSecret()
  const invitation: Invitation = { addressHash: digest(token, email), memberIds: members.map(({ id }) => id) }
  const item = {
    ...invitation,
    ...invitationKey(token),
    entity: 'renewal-invitation',
    ttl: expiresIn(INVITATION_DAYS, now),
  }
  return { path: `${PATHS.join}#invitation=${token}`, write: insert(item) }
}

/** The address, with those of its members whose mail still goes there. */
export async function followInvitation(token: string): Promise<Recipient> {
  const invitation = await get<Invitation>(invitationKey(token))
  const recipients = await recipientsOf(await membersInOrder(invitation?.memberIds ?? []))
  const recipient = recipients.find(({ email }) => digest(token, email) === invitation?.addressHash)
  if (recipient) return recipient
  throw linkExpired("Cette invitation n'est plus valable. Veuillez remplir le formulaire.")
}
