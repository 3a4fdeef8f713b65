import { createPrivateKey } from 'node:crypto'
import { mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { pool as definition } from '../../definitions/pool'
import { LOCAL } from '../environment'

// cognito-local is put together from its internals, so its version is pinned.
const require = createRequire(import.meta.url)
const fromPackage = createRequire(require.resolve('cognito-local'))

export interface Attribute {
  Name: string
  Value?: string
}

export interface User {
  Username: string
  Password: string
  Attributes: Attribute[]
  Enabled: boolean
  UserStatus: string
  ConfirmationCode?: string
  RefreshTokens: string[]
  UserLastModifiedDate: Date
  SoftwareTokenMfaConfiguration?: { Secret: string; Verified: boolean }
  UserMFASettingList?: string[]
  PreferredMfaSetting?: string
  LastTotpStep?: number
}

export interface Clock {
  get: () => Date
}

/** Any Cognito request, with the members that the overrides read. */
export interface Call {
  Username?: string
  Password?: string
  ProposedPassword?: string
  PreviousPassword?: string
  TemporaryPassword?: string
  MessageAction?: string
  AccessToken?: string
  RefreshToken?: string
  Session?: string
  UserAttributes?: Attribute[]
  AuthParameters?: Record<string, string>
  ChallengeResponses?: Record<string, string>
  [member: string]: unknown
}

export type Operation = (call: Call) => Promise<Record<string, unknown>>

export interface Pool {
  find: (username: string | undefined) => Promise<User | null>
  findByRefreshToken: (token: string) => Promise<User | null>
  save: (user: User) => Promise<void>
  /** cognito-local's own implementation of an operation. */
  stock: (name: string) => Operation
}

export const attributeOf = (user: Pick<User, 'Attributes'>, name: string): string | undefined =>
  user.Attributes.find(({ Name }) => Name === name)?.Value

/** Fixed, so that tokens outlive a restart on other ports. Nothing fetches it. */
const ISSUER_DOMAIN = 'https://cognito.invalid'
export const ISSUER = `${ISSUER_DOMAIN}/${LOCAL.userPoolId}`
export const JWKS = { keys: [fromPackage('./keys/cognitoLocal.public.json').jwk] }

export class CognitoError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message)
  }
}

export const newCode: () => string = fromPackage('./services/otp').otp

export const totp = (secret: string, atMs: number): string =>
  fromPackage('otplib').generateSync({ secret, epoch: atMs / 1000 })

// The stock store lets its writes overlap, which corrupts its file.
fromPackage('stormdb').localFileEngine.prototype.write = function (
  this: { path: string; serialize: (data: unknown) => string },
  data: unknown,
): Promise<void> {
  writeFileSync(`${this.path}.tmp`, this.serialize(data))
  renameSync(`${this.path}.tmp`, this.path)
  return Promise.resolve()
}

// Otherwise the key is parsed again for each token.
const signingKey = fromPackage('./keys/cognitoLocal.private.json')
if (typeof signingKey.pem === 'string') signingKey.pem = createPrivateKey(signingKey.pem)

const quiet = (): void => undefined
const logger: object = { debug: quiet, info: quiet, warn: quiet, error: quiet, child: () => logger }
const context = { logger }

/** Opens the pool kept in `folder`, making it from the definition that the CDK reads if it is not there. */
export async function openPool(
  { folder, volatile }: { folder: string; volatile?: boolean },
  clock: Clock,
  hooks: { triggers: object; messages: object },
): Promise<Pool> {
  mkdirSync(folder, { recursive: true })
  const { StormDBDataStoreFactory } = fromPackage('./services/dataStore/stormDb')
  const { CognitoServiceFactoryImpl } = fromPackage('./services/cognitoService')
  const { UserPoolServiceFactoryImpl } = fromPackage('./services/userPoolService')
  const { JwtTokenGenerator } = fromPackage('./services/tokenGenerator')

  const defaults = { UsernameAttributes: ['email'], AutoVerifiedAttributes: ['email'] }
  const stores = new StormDBDataStoreFactory(folder)
  const pools = new UserPoolServiceFactoryImpl(clock, stores)
  const cognito = await new CognitoServiceFactoryImpl(folder, stores, pools).create(context, defaults)
  if ((await cognito.listUserPools(context)).length === 0)
    await cognito.createUserPool(context, { Id: LOCAL.userPoolId })

  const pool = await cognito.getUserPool(context, LOCAL.userPoolId)
  // Each change would write every user again.
  if (volatile) pool.dataStore.db.save = quiet
  await pool.updateOptions(context, {
    ...pool.options,
    MfaConfiguration: definition.secondFactors.otp ? 'OPTIONAL' : 'OFF',
  })
  const dates = { CreationDate: clock.get(), LastModifiedDate: clock.get() }
  await pool.saveAppClient(context, {
    ...dates,
    ClientId: LOCAL.userPoolClientId,
    UserPoolId: LOCAL.userPoolId,
    AccessTokenValidity: definition.accessTokenMinutes,
    IdTokenValidity: definition.accessTokenMinutes,
    RefreshTokenValidity: definition.refreshTokenDays,
    TokenValidityUnits: { AccessToken: 'minutes', IdToken: 'minutes', RefreshToken: 'days' },
  })
  const groups: { GroupName: string }[] = await pool.listGroups(context)
  for (const GroupName of definition.groups)
    if (!groups.some((group) => group.GroupName === GroupName)) await pool.saveGroup(context, { ...dates, GroupName })

  // The stock version saves the user as read before the triggers ran, which undoes their changes.
  const storeRefreshToken = pool.storeRefreshToken.bind(pool)
  pool.storeRefreshToken = async (_: unknown, token: string, { Username }: User) =>
    storeRefreshToken(context, token, await pool.getUserByUsername(context, Username))

  const route = fromPackage('./server/Router').Router({
    ...hooks,
    clock,
    cognito,
    otp: newCode,
    config: { UserPoolDefaults: defaults },
    tokenGenerator: new JwtTokenGenerator(clock, hooks.triggers, { IssuerDomain: ISSUER_DOMAIN }),
  })
  return {
    find: (username) => pool.getUserByUsername(context, username ?? ''),
    findByRefreshToken: (token) => pool.getUserByRefreshToken(context, token),
    save: (user) => pool.saveUser(context, user),
    stock: (name) => (call) => route(name)(context, call),
  }
}
