import { hasCode } from './errors'
import { signedIn } from './session'

/** For a page of the public site. What an account may not read as a member, it reads as a visitor. */
export async function asMemberOrVisitor<Private, Public>(
  asMember: () => Promise<Private>,
  asVisitor: () => Promise<Public>,
): Promise<Private | Public> {
  try {
    if (signedIn.get()) return await asMember()
  } catch (error) {
    if (!hasCode(error, 'account_pending', 'account_suspended', 'newcomer', 'sign_in_required')) throw error
  }
  return asVisitor()
}
