import { request, type IncomingMessage } from 'node:http'
import { text as readText } from 'node:stream/consumers'
import { AdminSetUserPasswordCommand, InitiateAuthCommand } from '@aws-sdk/client-cognito-identity-provider'
import { enrol, type Invitee } from '#server/people/accounts/invite'
import { cognito, loginRef } from '#server/people/accounts/logins'
import { holderId } from '#server/people/records'
import type { InputArgument, Reply, RouteKey } from '#shared/platform/contract'
import { requestLine, type ErrorBody } from '#shared/platform/route'
import { LOCAL } from './environment'

export const DEMO_PASSWORD = 'volant-demo'

export interface Sent {
  params?: unknown
  query?: unknown
  body?: unknown
  headers?: Record<string, string>
}

export interface Answer<Body> {
  status: number
  headers: Headers
  body: Body & ErrorBody
}

/** Calls the API over HTTP as one person. */
export interface Client {
  /** The reply; a refusal throws. */
  call: <Key extends RouteKey>(key: Key, ...input: InputArgument<Key>) => Promise<Reply<Key>>
  /** Sends anything, and gives whatever comes back. */
  send: <Key extends RouteKey>(key: Key, sent?: Sent) => Promise<Answer<Reply<Key>>>
}

export function client(site: string, token?: string): Client {
  const send: Client['send'] = async (key, sent = {}) => {
    const { method, url } = requestLine(key, sent)
    const body = JSON.stringify(sent.body) ?? ''
    const headers = {
      'content-type': 'application/json',
      'content-length': Buffer.byteLength(body),
      ...(token && { authorization: `Bearer ${token}` }),
      ...sent.headers,
    }
    // Not `fetch`, which costs as much as a simple handler.
    const response = await new Promise<IncomingMessage>((resolve, reject) =>
      request(site + url, { method, headers }, resolve)
        .on('error', reject)
        .end(body),
    )
    const text = await readText(response)
    const isJson = response.headers['content-type']?.includes('json')
    return {
      status: response.statusCode ?? 0,
      headers: new Headers(response.headers as Record<string, string>),
      body: isJson ? JSON.parse(text) : text || undefined,
    }
  }
  const call: Client['call'] = async (key, ...[input]) => {
    const { status, body } = await send(key, input as Sent | undefined)
    if (status >= 400) throw new Error(`${key} answered ${status}: ${JSON.stringify(body)}`)
    return body
  }
  return { call, send }
}

export async function tokensOf(email: string, password = DEMO_PASSWORD): Promise<{ AccessToken: string }> {
  const { AuthenticationResult, ChallengeName } = await cognito().send(
    new InitiateAuthCommand({
      ClientId: LOCAL.userPoolClientId,
      AuthFlow: 'USER_PASSWORD_AUTH',
      AuthParameters: { USERNAME: email, PASSWORD: password },
    }),
  )
  if (!AuthenticationResult?.AccessToken) throw new Error(`Sign-in stopped at ${ChallengeName}`)
  return { ...AuthenticationResult, AccessToken: AuthenticationResult.AccessToken }
}

export const signIn = async (email: string, password?: string): Promise<string> =>
  (await tokensOf(email, password)).AccessToken

export interface Person extends Client {
  email: string
  accountId: string
  memberId: string
  token: string
}

/** Someone who was invited, has chosen the demo password and is signed in. */
export async function addPerson(site: string, invitee: Invitee): Promise<Person> {
  const { email } = invitee
  const { account } = await enrol(invitee, new Date())
  await cognito().send(
    new AdminSetUserPasswordCommand({ ...loginRef(email), Password: DEMO_PASSWORD, Permanent: true }),
  )
  const token = await signIn(email)
  return { ...client(site, token), email, accountId: account.id, memberId: holderId(account), token }
}
