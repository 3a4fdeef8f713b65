import { CognitoError, totp, type Call, type Clock, type Operation, type Pool, type User } from './cognito-internals'

export const TOTP = 'SOFTWARE_TOKEN_MFA'

const STEP_MS = 30_000

/** Cognito takes the code of the step before and of the step after too. */
function stepOf(user: User, code: unknown, clock: Clock): number | undefined {
  const secret = user.SoftwareTokenMfaConfiguration?.Secret
  const now = Math.floor(clock.get().getTime() / STEP_MS)
  return [now - 1, now, now + 1].find((step) => secret && totp(secret, step * STEP_MS) === code)
}

/** Checks the code of a sign-in, which serves once. */
export async function spendCode(pool: Pool, user: User, code: unknown, clock: Clock): Promise<void> {
  const step = stepOf(user, code, clock)
  if (step === undefined) throw new CognitoError('CodeMismatchException', 'Invalid code received for user')
  if (step === user.LastTotpStep)
    throw new CognitoError('ExpiredCodeException', 'Your software token has already been used once.')
  await pool.save({ ...user, LastTotpStep: step })
}

interface Finders {
  bearer: (call: Call) => Promise<User>
  required: (username?: string) => Promise<User>
}

export function totpOperations(pool: Pool, clock: Clock, { bearer, required }: Finders): Record<string, Operation> {
  async function prefer(user: User, call: Call): Promise<Record<string, unknown>> {
    if (!user.SoftwareTokenMfaConfiguration?.Verified)
      throw new CognitoError('InvalidParameterException', 'User has not set up software token mfa')
    const { Enabled } = call.SoftwareTokenMfaSettings as { Enabled?: boolean }
    await pool.save({
      ...user,
      UserMFASettingList: Enabled ? [TOTP] : [],
      PreferredMfaSetting: Enabled ? TOTP : undefined,
    })
    return {}
  }

  return {
    // Unlike the stock version, verifying does not turn the factor on.
    async VerifySoftwareToken(call) {
      const user = await bearer(call)
      const [token, LastTotpStep] = [user.SoftwareTokenMfaConfiguration, stepOf(user, call.UserCode, clock)]
      if (!token || LastTotpStep === undefined)
        throw new CognitoError('EnableSoftwareTokenMFAException', 'Code mismatch')
      await pool.save({ ...user, SoftwareTokenMfaConfiguration: { ...token, Verified: true }, LastTotpStep })
      return { Status: 'SUCCESS' }
    },

    SetUserMFAPreference: async (call) => prefer(await bearer(call), call),
    AdminSetUserMFAPreference: async (call) => prefer(await required(call.Username), call),
  }
}
