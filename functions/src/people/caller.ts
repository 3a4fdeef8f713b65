import { CallerChanged, forbidden, Refusal, signInRequired } from '#platform/errors'
import type { ApiEvent } from '#platform/input'
import { atVersion, check, type Write } from '#platform/writes'
import { holds, isAdmin, type Role } from '#shared/platform/roles'
import type { Access } from '#shared/platform/route'
import { accountKey, findAccount, getAccount, holderId, loginKey, type Account } from './records'
import { forMembers, isNewcomer } from './standing'

export interface Caller {
  account: Account
  /** Those that both the token and the table grant, so that a demotion takes effect at once. */
  roles: Role[]
  /** The club does not know this account yet. */
  isNewcomer: boolean
}

// A login leaves an account only when that one is gone, so a warm function saves one read per request.
const accountIds = new Map<string, string>()

async function accountOf(sub: string): Promise<Account | undefined> {
  const id = accountIds.get(sub)
  const account = (id ? await getAccount(id) : undefined) ?? (await findAccount(loginKey(sub)))
  if (account) accountIds.set(sub, account.id)
  return account
}

/** API Gateway hands the list over as one string: `[admin coach]`. */
const parseGroups = (claim: unknown): string[] => String(claim ?? '').split(/[[\]\s,]+/)

export async function admit(event: ApiEvent, access: Exclude<Access, 'public'>, denial?: string): Promise<Caller> {
  const claims = event.requestContext.authorizer?.jwt.claims
  const account = claims?.token_use === 'access' ? await accountOf(String(claims.sub)) : undefined
  if (!account || Number(claims.auth_time) < (account.signInsFrom ?? 0)) throw signInRequired()
  if (account.status === 'suspended')
    throw new Refusal(403, 'account_suspended', 'Votre compte est suspendu. Veuillez contacter le club.')
  if (account.status === 'pending' && access !== 'account')
    throw new Refusal(403, 'account_pending', 'Votre compte attend la validation du club.')

  const groups = parseGroups(claims['cognito:groups'])
  const roles = account.roles.filter((role) => groups.includes(role))
  if (typeof access !== 'string' && !holds(roles, ...access)) throw forbidden(denial)
  const caller = { account, roles, isNewcomer: await isNewcomer(account, new Date()) }
  if (access === 'member' && caller.isNewcomer) throw forMembers()
  return caller
}

/** Fails a transaction with `CallerChanged`, so that nothing is written to a record that has just been closed. */
export const callerUnchanged = ({ account }: Caller): Write =>
  check(
    accountKey(account.id),
    atVersion(account.version, () => new CallerChanged()),
  )

export function guardRoles(caller: Caller): void {
  if (!isAdmin(caller.roles)) throw forbidden('Seul un administrateur peut donner ou retirer un rôle.')
}

/** Whoever can change a staff account, or the record of its holder, can take over its role. */
export function guardStaff(caller: Caller, ...accounts: (Account | undefined)[]): void {
  if (!isAdmin(caller.roles) && accounts.some((account) => account?.roles.length))
    throw forbidden(
      'Cette personne a un rôle dans le club : seul un administrateur peut modifier sa fiche ou son compte.',
    )
}

/** Nobody needs a mail about what they have just done. */
export const butCaller = (memberIds: (string | null | undefined)[], caller: Caller): string[] =>
  memberIds.flatMap((id) => (id && id !== holderId(caller.account) ? id : []))

export const actsFor = (caller: Caller, memberId: string): boolean => caller.account.memberIds.includes(memberId)
