import { Amplify } from 'aws-amplify'
import { fetchAuthSession, signIn } from 'aws-amplify/auth'
import { cognitoUserPoolsTokenProvider } from 'aws-amplify/auth/cognito'
import { DEMO_PASSWORD } from '#local/client'
import { LOCAL } from '#local/environment'
import { TOKEN_KEY } from '../../web/src/lib/tokens'

/** Signs in with Amplify, as the form does, and gives what a tab would then hold. */
export async function storedSession(username: string) {
  const { userPoolId, userPoolClientId } = LOCAL
  const userPoolEndpoint = process.env.AWS_ENDPOINT_URL_COGNITO_IDENTITY_PROVIDER
  const stored = new Map<string, string>()
  Amplify.configure({ Auth: { Cognito: { userPoolId, userPoolClientId, userPoolEndpoint } } })
  cognitoUserPoolsTokenProvider.setKeyValueStorage({
    getItem: async (key) => stored.get(key) ?? null,
    setItem: async (key, value) => void stored.set(key, value),
    removeItem: async (key) => void stored.delete(key),
    clear: async () => stored.clear(),
  })
  await signIn({ username, password: DEMO_PASSWORD, options: { authFlowType: 'USER_PASSWORD_AUTH' } })
  return [...stored.set(TOKEN_KEY, String((await fetchAuthSession()).tokens?.accessToken))]
}
