import type { Profile } from '#shared/people/members/members'
import { createStore } from '../../../lib/store'
import { useLinkValue } from '../../../lib/url-state'

export function useLinkValues(): { email: string; code: string } {
  return { email: useLinkValue('email'), code: useLinkValue('code') }
}

/** What one account screen hands the sign-in screen, in the router's state. */
export interface LoginState {
  email?: string
  notice?: string
}

/** What was just typed on the sign-up or sign-in form. It stays in memory, so that confirming need not ask again. */
export const justTyped = createStore<{ email: string; password: string; profile?: Profile } | undefined>(undefined)
