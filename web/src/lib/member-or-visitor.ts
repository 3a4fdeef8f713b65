import { hasCode } from './errors'
import { signedIn } from './session'

/** For a page of the public site. An account that is suspended, or awaits approval, reads what a visitor does. */
export async function asMemberOrVisitor<Private, Public>(
  asMember: () => Promise<Private>,
  asVisitor: () => Promise<Public>,
): Promise<Private | Public> {
  try {
    if (signedIn.get()) return await asMember()
  } catch (error) {
    if (!hasCode(error, 'account_pending', 'account_suspended', 'sign_in_required')) throw error
  }
  return asVisitor()
}
