import { invalid, notFound, staleVersion } from '#platform/errors'
import { parse } from '#platform/input'
import { atVersion, put } from '#platform/writes'
import { isSamePerson, personKey } from '#shared/people/members/family-rules'
import { profile } from '#shared/people/members/members'
import { profileRoutes, type OwnMember } from '#shared/people/members/profile'
import { actsFor, type Caller } from '../../caller'
import { spend } from '../../quota'
import { getMember, isMinor, memberItem, type Member } from '../../records'
import { handling } from '../../serve'
import { isComplete } from './rules'

const NO_CONTACT = { phone: undefined, address: undefined, city: undefined, postalCode: undefined, country: undefined }

/** Someone else's member reads as absent, so that an id tells nothing. */
async function getOwnMember(caller: Caller, id: string): Promise<Member> {
  const member = actsFor(caller, id) ? await getMember(id) : undefined
  if (!member) throw notFound('Profil non trouvé')
  return member
}

/** An adult may remove their guardians and sign for themself, so nobody makes a child one behind a guardian's back. */
function refuseEarlyMajority(member: Member, edited: Member, caller: Caller, now: Date): void {
  const comesOfAge = member.birthDate && isMinor(member, now) && !isMinor(edited, now)
  if (comesOfAge && member.guardianIds.some((id) => id !== caller.account.id))
    throw invalid({ birthDate: "Cette date est celle d'une personne majeure : demandez au club de la corriger" })
}

const toOwn = (member: Member): OwnMember => ({
  ...member,
  hasLogin: Boolean(member.accountId),
  isComplete: isComplete(member),
})

export const profileHandlers = handling(profileRoutes, {
  'GET /api/me/members/{id}': async ({ params, caller }) => toOwn(await getOwnMember(caller, params.id)),

  'PUT /api/me/members/{id}': async ({ params, body: { version, ...typed }, caller, now, commit }) => {
    const member = await getOwnMember(caller, params.id)
    // Only the member tells whether the contact details are required.
    if (member.accountId) parse(profile, typed)
    if (version !== member.version) throw staleVersion()
    // The club vouched for a name, not for whatever the family turns it into.
    const isVouchedFor = isSamePerson(member, typed) ? member.isVouchedFor : undefined
    const edited = { ...member, ...NO_CONTACT, ...typed, isVouchedFor, version: version + 1 }
    refuseEarlyMajority(member, edited, caller, now)
    const quota = personKey(edited) === personKey(member) ? [] : [spend('identity', caller.account.id, now)]
    return commit([put(memberItem(edited), atVersion(version, staleVersion)), ...quota], toOwn(edited))
  },
})
