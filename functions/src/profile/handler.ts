import { actsFor, type Caller } from '#core/caller'
import { notFound, staleVersion } from '#core/errors'
import { parse } from '#core/input'
import { getMember, memberItem, type Member } from '#core/people'
import { spend } from '#core/quota'
import { serve } from '#core/serve'
import { atVersion, put } from '#core/writes'
import { profile } from '#shared/members'
import { profileRoutes, type OwnMember } from '#shared/profile'
import { identityOf } from '../licences/matching'
import { isComplete } from './rules'

const NO_CONTACT = { phone: undefined, address: undefined, city: undefined, postalCode: undefined }

/** Someone else's member reads as absent, so that an id tells nothing. */
async function getOwnMember(caller: Caller, id: string): Promise<Member> {
  const member = actsFor(caller, id) ? await getMember(id) : undefined
  if (!member) throw notFound('Profil non trouvé')
  return member
}

const toOwn = (member: Member): OwnMember => ({
  ...member,
  hasLogin: Boolean(member.accountId),
  isComplete: isComplete(member),
})

export const handler = serve(profileRoutes, {
  'GET /api/me/members/{id}': async ({ params, caller }) => toOwn(await getOwnMember(caller, params.id)),

  'PUT /api/me/members/{id}': async ({ params, body: { version, ...typed }, caller, now, commit }) => {
    const member = await getOwnMember(caller, params.id)
    // Only the member tells whether the contact details are required.
    if (member.accountId) parse(profile, typed)
    if (version !== member.version) throw staleVersion()
    const edited = { ...member, ...NO_CONTACT, ...typed, version: version + 1 }
    const quota = identityOf(edited) === identityOf(member) ? [] : [spend('identity', caller.account.id, now)]
    return commit([put(memberItem(edited), atVersion(version, staleVersion)), ...quota], toOwn(edited))
  },
})
