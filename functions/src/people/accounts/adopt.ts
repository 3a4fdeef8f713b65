import { getSettings } from '#platform/settings'
import { optimistically, transact } from '#platform/writes'
import type { Profile } from '#shared/people/members/members'
import { holderFor } from '../members/families/join'
import { notify } from '../recipients'
import { emailKey, findAccount, loginKey, officeMemberIds, type Account } from '../records'
import { awaitingApproval } from './notices'
import { dropSignUp, getSignUp, linkLogin, openAccount } from './store'

/**
 * The account of a login whose address is verified, made from its sign-up form if need be. Runs at confirmation and
 * again at each sign-in, so a trigger that failed the first time leaves nobody without a profile.
 */
export function adoptLogin(sub: string, email: string, now: Date, corrected?: Profile): Promise<Account | undefined> {
  return optimistically(async () => {
    const linked = await findAccount(loginKey(sub))
    if (linked) return linked

    // Someone who deleted their Cognito user and proved the address again gets their account back, as it was.
    const former = await findAccount(emailKey(email))
    if (former) {
      await transact([linkLogin(sub, former.id), dropSignUp(email)])
      return former
    }

    const pending = await getSignUp(email)
    // A twin call may have used the form since the first read.
    if (!pending) return findAccount(loginKey(sub))
    const { termsAcceptedAt } = pending
    const { requireApproval } = await getSettings()
    const status = requireApproval ? 'pending' : 'active'
    const holder = await holderFor(email, corrected ?? pending.profile)
    const acceptedAt = 'id' in holder ? now.toISOString() : undefined
    const { account, writes } = await openAccount(
      { email, roles: [], status, termsAcceptedAt, acceptedAt },
      holder,
      sub,
      now,
    )
    const approvers = requireApproval ? await officeMemberIds() : []
    await transact([...writes, ...notify(approvers, awaitingApproval)])
    return account
  })
}
