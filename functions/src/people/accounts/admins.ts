import { conflict } from '#platform/errors'
import { update, type Write } from '#platform/writes'
import { ADMINS_KEY, getAdminAccounts, type Account } from '../records'

export const isActiveAdmin = (account?: Account): boolean =>
  account?.status === 'active' && account.roles.includes('admin')

/**
 * An admin leaves only on condition that another one stays. That one must have signed in: an invitation may have gone
 * to a wrong address.
 */
async function dropAdmin(id: string): Promise<Write> {
  const staying = (await getAdminAccounts()).find((admin) => admin.id !== id && !admin.invitedAt)
  if (!staying)
    throw conflict(
      'last_admin',
      "Le club doit garder au moins un administrateur. Donnez d'abord ce rôle à une personne qui s'est déjà connectée.",
    )
  return update(ADMINS_KEY, 'DELETE accountIds :ids', {
    when: 'contains(accountIds, :staying)',
    values: { ids: new Set([id]), staying: staying.id },
  })
}

/** What the list of admins needs when an account is opened, changed or deleted. */
export async function changeAdmins(id: string, before?: Account, after?: Account): Promise<Write[]> {
  if (isActiveAdmin(before) === isActiveAdmin(after)) return []
  if (isActiveAdmin(before)) return [await dropAdmin(id)]
  const values = { entity: 'admins', ids: new Set([id]) }
  return [update(ADMINS_KEY, 'SET entity = :entity ADD accountIds :ids', { values })]
}
