import { INVITATION_DAYS, MIN_PASSWORD_LENGTH } from '#shared/people/accounts/accounts'
import { ROLES } from '#shared/platform/roles'

export const pool = {
  groups: ROLES,
  minPasswordLength: MIN_PASSWORD_LENGTH,
  invitationDays: INVITATION_DAYS,
  /** Short, since API Gateway accepts a revoked token until it expires. */
  accessTokenMinutes: 15,
  refreshTokenDays: 90,
  /** Optional, for whoever turns one on. */
  secondFactors: { otp: true, sms: false },
  triggers: ['PreSignUp', 'CustomMessage', 'PostConfirmation', 'PostAuthentication'] as const,
  /** Only access tokens carry it, so requiring it keeps ID tokens out. */
  requiredScope: 'aws.cognito.signin.user.admin',
}

export type Trigger = (typeof pool.triggers)[number]
