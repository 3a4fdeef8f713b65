import { pool as definition, type Trigger } from '../../definitions/pool'
import { DEFAULT_REGION } from '../../definitions/site'
import { LOCAL } from '../environment'
import { listen, readAll, sendJson, type Service } from '../http'
import {
  attributeOf,
  CognitoError,
  openPool,
  type Attribute,
  type Call,
  type Pool,
  type User,
} from './cognito-internals'
import { applyPoolRules, operations, type Deliver } from './cognito-operations'

export interface CognitoFaults {
  /** Moves the pool's clock, to age codes, invitations and tokens. */
  clockOffsetMs?: number
  /** Sees each request first, and may throw a `CognitoError`. */
  before?: (operation: string, call: Call) => unknown
  /** Sees each request that has succeeded, and says whether to hang up instead of answering. */
  losesReply?: (operation: string, call: Call) => boolean
}

export interface Cognito extends Service {
  faults: CognitoFaults
}

interface Options {
  folder: string
  /** Keeps the users in memory. */
  volatile?: boolean
  invokeTrigger: (event: object) => Promise<unknown>
  sendMail: (mail: { to: string; subject: string; html: string }) => Promise<void>
}

interface TriggerCall {
  source: string
  username: string
  userAttributes: Attribute[]
  clientMetadata?: Record<string, string>
}

const CODE = '{####}'
const USERNAME = '{username}'
const CORS = {
  'access-control-allow-origin': '*',
  'access-control-allow-headers': '*',
  'access-control-expose-headers': '*',
}

// Cognito's JSON has dates in seconds.
function inSeconds(this: Record<string, unknown>, key: string, value: unknown): unknown {
  return this[key] instanceof Date ? this[key].getTime() / 1000 : value
}

/** The user pool, with its triggers run in this process and its mails sent through SES, as on AWS. */
export async function startCognito({ invokeTrigger, sendMail, ...storage }: Options): Promise<Cognito> {
  const faults: CognitoFaults = {}
  const clock = { get: () => new Date(Date.now() + (faults.clockOffsetMs ?? 0)) }

  async function fire(trigger: Trigger, call: TriggerCall, request: object = {}): Promise<Record<string, string>> {
    const userAttributes = Object.fromEntries(call.userAttributes.map(({ Name, Value }) => [Name, Value]))
    const event = {
      version: '1',
      region: DEFAULT_REGION,
      userPoolId: LOCAL.userPoolId,
      userName: call.username,
      triggerSource: call.source,
      request: { userAttributes, clientMetadata: call.clientMetadata, ...request },
      response: {},
    }
    try {
      return ((await invokeTrigger(event)) as typeof event).response
    } catch (error) {
      throw new CognitoError(
        'UserLambdaValidationException',
        `${trigger} failed with error ${(error as Error).message}.`,
      )
    }
  }

  const deliver: Deliver = async (source, user, code) => {
    const call = { source: `CustomMessage_${source}`, username: user.Username, userAttributes: user.Attributes }
    const placeholders = { codeParameter: CODE, usernameParameter: source === 'AdminCreateUser' ? USERNAME : null }
    const { emailSubject = '', emailMessage = '' } = await fire('CustomMessage', call, placeholders)
    if (![CODE, placeholders.usernameParameter ?? CODE].every((placeholder) => emailMessage.includes(placeholder)))
      throw new CognitoError('InvalidLambdaResponseException', 'The message lacks a placeholder')
    const to = attributeOf(user, 'email') ?? ''
    await sendMail({
      to,
      subject: emailSubject,
      html: emailMessage.replaceAll(CODE, code).replaceAll(USERNAME, to),
    }).catch(() => {
      throw new CognitoError('CodeDeliveryFailureException', 'Unable to deliver message')
    })
  }

  async function verifyEmail(username: string): Promise<Attribute[]> {
    const user = (await pool.find(username)) as User
    const Attributes = [
      ...user.Attributes.filter(({ Name }) => Name !== 'email_verified'),
      { Name: 'email_verified', Value: 'true' },
    ]
    await pool.save({ ...user, Attributes })
    return Attributes
  }

  const pool: Pool = await openPool(storage, clock, {
    triggers: {
      enabled: (name: Trigger) => definition.triggers.includes(name),
      preSignUp: (_: unknown, call: TriggerCall) => fire('PreSignUp', call),
      postAuthentication: (_: unknown, call: TriggerCall) => fire('PostAuthentication', call),
      postConfirmation: async (_: unknown, call: TriggerCall) =>
        fire('PostConfirmation', { ...call, userAttributes: await verifyEmail(call.username) }),
    },
    messages: {
      deliver: (_: unknown, source: string, _client: unknown, _pool: unknown, user: User, code: string) =>
        deliver(source, user, code),
    },
  })
  const overrides = operations(pool, clock, deliver)

  const server = await listen(async (request, response) => {
    for (const [name, value] of Object.entries(CORS)) response.setHeader(name, value)
    if (request.method === 'OPTIONS') return response.writeHead(204).end()

    const type = 'application/x-amz-json-1.1'
    const operation = String(request.headers['x-amz-target']).split('.')[1] ?? ''
    try {
      const call = JSON.parse(String(await readAll(request))) as Call
      await faults.before?.(operation, call)
      applyPoolRules(call)
      // Cognito takes an address wherever it takes a user name; cognito-local does not always.
      if (operation.includes('Group')) call.Username &&= (await pool.find(call.Username))?.Username ?? call.Username
      const output = await (overrides[operation] ?? pool.stock(operation))(call)
      if (faults.losesReply?.(operation, call)) return response.destroy()
      response.writeHead(200, { 'content-type': type }).end(JSON.stringify(output ?? {}, inSeconds))
    } catch (error) {
      const { code, message } = error as Partial<CognitoError>
      if (!code?.endsWith('Exception')) throw error
      sendJson(response, 400, { __type: code, message }, type)
    }
  })
  return { ...server, faults }
}
