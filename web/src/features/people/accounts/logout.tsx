import { useEffect, type ReactNode } from 'react'
import { Navigate } from 'react-router-dom'
import { PATHS } from '#shared/platform/paths'
import { signOut } from '../../../lib/cognito'
import { useSignedIn } from '../../../lib/me'
import { FullScreenSpinner } from '../../../ui/states'

export function LogoutPage(): ReactNode {
  const signedIn = useSignedIn()
  useEffect(() => {
    if (signedIn) void signOut()
  }, [signedIn])
  return signedIn ? <FullScreenSpinner /> : <Navigate to={PATHS.login} replace />
}
