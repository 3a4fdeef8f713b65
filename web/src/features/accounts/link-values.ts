import { useLinkValue } from '../../lib/link-value'

export function useLinkValues(): { email: string; code: string } {
  return { email: useLinkValue('email'), code: useLinkValue('code') }
}

/** What one account screen hands the sign-in screen, in the router's state. */
export interface LoginState {
  email?: string
  notice?: string
}
