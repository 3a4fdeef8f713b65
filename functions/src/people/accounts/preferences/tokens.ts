import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto'
import { notFound } from '#platform/errors'
import { get, type Key } from '#platform/table'
import { insert, tryTransact } from '#platform/writes'
import { topicOfToken, type MailTopic } from '#shared/platform/mail-topics'

// In the table, so that the links of old mails outlive a restore or a new stack.
const SECRET_KEY: Key = { pk: 'UNSUBSCRIBE', sk: 'SECRET' }

let known: string | undefined

const readSecret = async (): Promise<string | undefined> =>
  (known ??= (await get<{ secret: string }>(SECRET_KEY))?.secret)

async function ensureSecret(): Promise<string> {
  const secret = await readSecret()
  if (secret) return secret
  await tryTransact([insert({ ...SECRET_KEY, entity: 'unsubscribe-secret', secret: randomBytes(32).toString('hex') })])
  return ensureSecret()
}

function sign(secret: string, topic: MailTopic, id: string): string {
  const signature = createHmac('sha256', secret).update(`${topic}-${id}`).digest('hex').slice(0, 32)
  return `${topic}-${id}-${signature}`
}

/** Good for one topic of one mailbox, and for nothing else. It never expires. */
export const unsubscribeToken = async (id: string, topic: MailTopic): Promise<string> =>
  sign(await ensureSecret(), topic, id)

export async function readToken(token: string): Promise<{ id: string; topic: MailTopic }> {
  const [topic, id = '', secret] = [topicOfToken(token), token.split('-')[1], await readSecret()]
  const expected = Buffer.from(topic && secret ? sign(secret, topic, id) : '')
  if (topic && expected.length === token.length && timingSafeEqual(expected, Buffer.from(token))) return { id, topic }
  throw notFound("Ce lien de désabonnement est incomplet. Ouvrez-le de nouveau depuis l'email.")
}
