import { queryAll } from '#core/table'
import { optimistically, transact } from '#core/writes'
import { preinscriptionsFrom, removePreinscription, type StoredPreinscription } from './store'

const concerning = (pk: string): Promise<StoredPreinscription[]> =>
  queryAll({ index: 'gsi3', pk, prefix: 'PREINSCRIPTION#' })

async function erase(rows: StoredPreinscription[]): Promise<void> {
  for (const row of rows) await optimistically(async () => transact(await removePreinscription(row)))
}

/** Harmless to repeat, like the next. */
export const erasePreinscriptionsOf = async (memberId: string): Promise<void> =>
  erase(await concerning(`MEMBER#${memberId}`))

/** All that an account's holder has sent, by either form and for anyone: each row holds their address. */
export async function erasePreinscriptionsBy(accountId: string, email?: string): Promise<void> {
  await erase(await concerning(`ACCOUNT#${accountId}`))
  if (email) await erase(await preinscriptionsFrom(email))
}
