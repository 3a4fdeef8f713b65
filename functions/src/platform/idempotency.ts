import { invalid, Refusal } from './errors'
import { digest } from './ids'
import type { ApiEvent } from './input'
import { expiresIn, get } from './table'
import { insert, type Write } from './writes'

interface Receipt {
  fingerprint: string
  reply: unknown
}

class AlreadyDone extends Error {}

/**
 * Runs `work` once per `Idempotency-Key` and caller, for a day. `work` puts the receipt in the transaction that
 * creates, so there is never a creation without its receipt, nor a lock to expire.
 */
export async function once(
  event: ApiEvent,
  callerId: string,
  work: (receipt: (reply: unknown) => Write[]) => Promise<unknown>,
): Promise<unknown> {
  const given = event.headers['idempotency-key']
  if (!given) return work(() => [])
  if (given.length > 200) throw invalid({ 'Idempotency-Key': "La clé d'idempotence dépasse 200 caractères" })

  const key = { pk: `REQUEST#${digest(callerId, given)}`, sk: 'REQUEST' }
  const fingerprint = digest(event.rawPath, event.body ?? '')
  const replay = (receipt: Receipt): unknown => {
    if (receipt.fingerprint === fingerprint) return receipt.reply
    throw new Refusal(422, 'idempotency_key_reused', "Cette clé d'idempotence a déjà servi pour une autre demande.")
  }

  const earlier = await get<Receipt>(key)
  if (earlier) return replay(earlier)
  try {
    const ttl = expiresIn(1, new Date())
    return await work((reply) => [
      insert({ ...key, entity: 'request', fingerprint, reply, ttl }, () => new AlreadyDone()),
    ])
  } catch (error) {
    // A twin request may have won in the meantime, and so be the cause of a refusal too.
    const twin = (error instanceof AlreadyDone || error instanceof Refusal) && (await get<Receipt>(key))
    if (twin) return replay(twin)
    throw error
  }
}
