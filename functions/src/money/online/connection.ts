import type { Acting } from '#people/public'
import { conflict, invalid, Refusal, staleVersion } from '#platform/errors'
import { enqueue } from '#platform/outbox'
import { optimistically, type Write } from '#platform/writes'
import type { Offer } from '#shared/money/online/offer'
import type { ConnectionInput } from '#shared/money/online/online'
import { ONLINE_ACCOUNT } from '#shared/money/online/online-rules'
import { parisDate } from '#shared/platform/format'
import { saveAccount } from '../accounting/headings'
import { openLedger, putAccount, reshape } from '../accounting/store'
import { listPayments, type Access } from './helloasso'
import type { OnlineSettings } from './model'
import { getOnlineSettings, saveOnlineSettings } from './store'
import { accessToken, storeCredentials } from './token'

const isKeyRefusal = (error: unknown): boolean => error instanceof Refusal && error.code === 'helloasso_key'

/** Reading the payments proves both the key and that it is this association's. */
export async function tryAccess(access: Access, now: Date): Promise<void> {
  await accessToken(access).catch((error: unknown) => {
    throw isKeyRefusal(error) ? invalid({ clientSecret: 'HelloAsso refuse cet identifiant ou ce secret' }) : error
  })
  const found = await listPayments(access, now.toISOString()).catch((error: unknown) => {
    if (!isKeyRefusal(error)) throw error
  })
  if (!found) throw invalid({ slug: 'Cette clé ne donne pas accès aux paiements de cette association' })
}

/** Only a club that has been connected has this account. It keeps clear of one that the club made or imported. */
async function openAccount(now: Date): Promise<Write[]> {
  const ledger = await openLedger(now)
  if (ledger.accounts.some(({ id }) => id === ONLINE_ACCOUNT)) return []
  const [, account] = saveAccount(ledger, { name: 'HelloAsso à reverser', kind: 'online', archived: false })
  return [putAccount({ ...account, id: ONLINE_ACCOUNT }), reshape(ledger)]
}

const saved = (settings: OnlineSettings): OnlineSettings => ({ ...settings, version: settings.version + 1 })

export async function connect(input: ConnectionInput, { now, commit }: Acting): Promise<OnlineSettings> {
  const { slug, clientId, clientSecret } = input
  await tryAccess(input, now)
  await storeCredentials({ clientId, clientSecret })
  return optimistically(async () => {
    const before = await getOnlineSettings()
    const settings = {
      ...before,
      isOnline: before.isOnline || !before.connection,
      connection: { slug, clientId },
      since: before.since ?? parisDate(now),
    }
    const catchUp = before.since ? [enqueue({ kind: 'sweep-online' })] : []
    return commit([saveOnlineSettings(settings), ...(await openAccount(now)), ...catchUp], saved(settings))
  })
}

export async function disconnect({ commit }: Acting): Promise<void> {
  await optimistically(async () =>
    commit([saveOnlineSettings({ ...(await getOnlineSettings()), isOnline: false, connection: undefined })], undefined),
  )
  await storeCredentials(null)
}

export function changeOffer(input: Offer & { version: number }, { commit }: Acting): Promise<OnlineSettings> {
  return optimistically(async () => {
    const before = await getOnlineSettings()
    if (before.version !== input.version) throw staleVersion()
    if (input.isOnline && !before.connection) throw conflict('not_connected', "Connectez d'abord le club à HelloAsso.")
    const settings = { ...before, ...input }
    return commit([saveOnlineSettings(settings)], saved(settings))
  })
}
