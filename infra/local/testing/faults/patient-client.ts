import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { allRoutes } from '#server/office/contract'
import { client, type Client, type Sent } from '../../client'

export interface Network {
  /** Where the club is, once it is up. */
  site: () => Promise<string> | string
  /** Says whether a reply that has come is to be treated as lost. */
  losesReply?: () => boolean
  /** The mistake that the checks must catch: a new key on each try. */
  forgetsKeys?: boolean
  /** The route of each creation that was acknowledged. */
  created: string[]
  /** How many tries got no answer, or a 5xx. */
  unanswered: number
}

const MAX_TRIES = 40

/** Tries again after any failure, for steps that have no effect until a later one. */
export async function insist<Result>(attempt: () => Promise<Result>, tries = MAX_TRIES): Promise<Result> {
  return attempt().catch(async (error: unknown) => {
    if (tries === 1) throw error
    await sleep(25)
    return insist(attempt, tries - 1)
  })
}

/**
 * Sends a request again under the same key until it is answered, as the web client and its user do together. A change
 * that was made by an unanswered try may then be refused as done, and gives nothing; any other refusal throws.
 */
export function patientClient(network: Network, token: string): Client {
  const creates = (key: string): boolean => allRoutes.some((route) => route.key === key && route.creates)

  const call: Client['call'] = async (key, ...[input]) => {
    const sameKey = randomUUID()
    let tries = 0
    const { status, body } = await insist(async () => {
      tries++
      const headers = { 'idempotency-key': network.forgetsKeys ? randomUUID() : sameKey }
      const answer = await client(await network.site(), token).send(key, { ...(input as Sent), headers })
      if (answer.status >= 500 || network.losesReply?.()) throw new Error(`${key} answered ${answer.status}`)
      return answer
    })
    network.unanswered += tries - 1
    if (status === 201) network.created.push(key)
    if (status < 400) return body
    if (tries > 1 && !creates(key) && [404, 409].includes(status)) return undefined as never
    throw new Error(`${key} answered ${status} on try ${tries}: ${JSON.stringify(body)}`)
  }
  return { call, send: async (key, sent) => client(await network.site(), token).send(key, sent) }
}
