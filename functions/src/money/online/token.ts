// The one access token that all functions share. It lies in Parameter Store, which no backup reads.
import * as z from 'zod'
import { Refusal } from '#platform/errors'
import { digest } from '#platform/ids'
import { getParameter, putParameter } from '#platform/parameters'
import { doggedly, retry } from '#platform/retry'
import { expiresIn, get } from '#platform/table'
import { Outdated, putNext, transact, tryTransact } from '#platform/writes'
import { keyRefused, send } from './http'
import { onlineKey } from './store'

export interface Credentials {
  clientId: string
  clientSecret: string
}

interface Token {
  value: string
  expiresAt: number
  /** Tells which key it came from. */
  of: string
}

/** When tokens were asked for in the last hour, and until when one function has the turn to ask. */
interface Turns {
  askedAt: number[]
  heldUntil: number
  version: number
}

/** A little under HelloAsso's 10 in 10 seconds, 20 in 10 minutes and 50 in an hour. */
const BUDGETS = [
  [10_000, 9],
  [600_000, 18],
  [3_600_000, 45],
] as const
const TURN_MS = 12_000
const MARGIN_MS = 60_000

const grant = z.object({ access_token: z.string(), expires_in: z.coerce.number() })

async function read<Value>(name: 'helloasso-key' | 'helloasso-token'): Promise<Value | undefined> {
  return JSON.parse((await doggedly(() => getParameter(name))) ?? 'null') ?? undefined
}

export const storedCredentials = (): Promise<Credentials | undefined> => read('helloasso-key')

export const storeCredentials = (credentials: Credentials | null): Promise<void> =>
  putParameter('helloasso-key', JSON.stringify(credentials))

const fingerprint = ({ clientId, clientSecret }: Credentials): string => digest(clientId, clientSecret)

/** Never a refresh token: two functions that used the same one would revoke each other's. */
async function ask(credentials: Credentials): Promise<string> {
  const { clientId: client_id, clientSecret: client_secret } = credentials
  const form = new URLSearchParams({ grant_type: 'client_credentials', client_id, client_secret })
  const { status, body } = await send('/oauth2/token', { method: 'POST', body: form })
  if (status !== 200) throw keyRefused()
  const { access_token: value, expires_in } = grant.parse(body)
  const token: Token = { value, expiresAt: Date.now() + expires_in * 1000, of: fingerprint(credentials) }
  await putParameter('helloasso-token', JSON.stringify(token))
  return value
}

/** One function asks at a time, and the others wait for what it stores. `refused` is a token that HelloAsso turned down. */
export async function tokenInTurn(credentials: Credentials, refused?: string): Promise<string> {
  const usable = async (): Promise<string | undefined> => {
    const token = await read<Token>('helloasso-token')
    const isGood = token?.of === fingerprint(credentials) && token.expiresAt > Date.now() + MARGIN_MS
    return isGood && token.value !== refused ? token.value : undefined
  }

  async function attempt(): Promise<string> {
    // Read first: a turn that ends after this outdates the write below.
    const { askedAt = [], heldUntil = 0, version = 0 } = (await get<Turns>(onlineKey('TURNS'))) ?? {}
    const [stored, now] = [await usable(), Date.now()]
    if (stored) return stored
    if (heldUntil > now) throw new Outdated()
    const within = (ms: number): number[] => askedAt.filter((at) => at > now - ms)
    if (BUDGETS.some(([ms, most]) => within(ms).length >= most))
      throw new Refusal(429, 'helloasso_limit', 'Trop de connexions à HelloAsso : réessayez dans quelques minutes.')

    const turns = { ...onlineKey('TURNS'), entity: 'online-turns', askedAt: [...within(3_600_000), now] }
    const ttl = expiresIn(1, new Date())
    await transact([putNext({ ...turns, ttl, heldUntil: now + TURN_MS }, version)], { exactlyOnce: true })
    try {
      return await ask(credentials)
    } finally {
      await tryTransact([putNext({ ...turns, ttl, heldUntil: 0 }, version + 1)])
    }
  }

  return (await usable()) ?? retry((error) => error instanceof Outdated, attempt)
}

const underWay = new Map<string, Promise<string>>()

/** On a laptop one process serves every request, and they wait together instead of each polling for its turn. */
export function accessToken(credentials: Credentials, refused = ''): Promise<string> {
  const key = fingerprint(credentials) + refused
  const token = underWay.get(key) ?? tokenInTurn(credentials, refused).finally(() => underWay.delete(key))
  underWay.set(key, token)
  return token
}
