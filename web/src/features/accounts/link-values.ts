import { useLocation } from 'react-router-dom'

/** What a link from a mail carries after its `#`. */
export function useLinkValues(): { email: string; code: string } {
  const values = new URLSearchParams(useLocation().hash.slice(1))
  return { email: values.get('email') ?? '', code: values.get('code') ?? '' }
}

/** What one account screen hands the sign-in screen, in the router's state. */
export interface LoginState {
  email?: string
  notice?: string
}
