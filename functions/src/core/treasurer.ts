import type { Settings } from '#shared/settings'
import { conflict } from './errors'
import { ADMINS_KEY, getAccounts, type Admins } from './people'
import { get } from './table'

/** The one in the settings, or else that of the longest-standing admin. */
export async function treasurerAddress({ treasurerEmail }: Settings): Promise<string> {
  if (treasurerEmail) return treasurerEmail
  const ids = [...((await get<Admins>(ADMINS_KEY))?.accountIds ?? [])].toSorted()
  const accounts = await getAccounts(ids)
  const admin = ids.map((id) => accounts.get(id)).find((account) => account?.status === 'active')
  if (!admin) throw conflict('no_treasurer', "Renseignez d'abord l'email du trésorier dans les paramètres.")
  return admin.email
}
