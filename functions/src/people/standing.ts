import { conflict, Refusal } from '#platform/errors'
import { get, getMany, type Key } from '#platform/table'
import { putNext, remove, transact, type Write } from '#platform/writes'
import { seasonAt } from '#shared/platform/season'
import { getMembers, type Account } from './records'

const isAccepted = ({ acceptedAt, roles }: Account): boolean => acceptedAt !== undefined || roles.length > 0

/**
 * The ids of the accounts that the club does not know. Anyone can confirm an address, so an account is known only once
 * staff have accepted it, or while someone in its family is enrolled or was last season.
 */
export async function newcomersAmong(accounts: Account[], now: Date): Promise<Set<string>> {
  const unaccepted = accounts.filter((account) => !isAccepted(account))
  const members = await getMembers(unaccepted.flatMap(({ memberIds }) => memberIds))
  const isEnrolled = (id: string): boolean => (members.get(id)?.lastSeason ?? 0) >= seasonAt(now) - 1
  return new Set(unaccepted.filter(({ memberIds }) => !memberIds.some(isEnrolled)).map(({ id }) => id))
}

export const isNewcomer = async (account: Account, now: Date): Promise<boolean> =>
  (await newcomersAmong([account], now)).size > 0

export const accepted = (account: Account, now: Date): Account => ({
  ...account,
  acceptedAt: account.acceptedAt ?? now.toISOString(),
})

export const forMembers = (): Refusal =>
  new Refusal(
    403,
    'newcomer',
    'Ceci est réservé aux membres : vous y aurez accès dès votre adhésion, ou dès que le club valide votre compte.',
  )

/** `limit` names what was refused, in a whole sentence. */
export const newcomerLimit = (limit: string): Refusal =>
  conflict(
    'newcomer_limit',
    `${limit} Cette limite est levée dès votre adhésion, ou dès que le club valide votre compte.`,
  )

const KINDS = ['seats', 'orders', 'claims'] as const
type Kind = (typeof KINDS)[number]

/** What a newcomer has taken of one kind. Some of it may have been given back since. */
export interface Allowance<Ref> {
  accountId: string
  refs: Ref[]
  version: number
}

const allowanceKey = (accountId: string, kind: Kind): Key => ({ pk: `ALLOWANCE#${accountId}`, sk: kind })

export const getAllowance = <Ref>(accountId: string, kind: Kind): Promise<Allowance<Ref> | undefined> =>
  get(allowanceKey(accountId, kind))

interface Taking<Ref> {
  kind: Kind
  ref: Ref
  limit: number
  /** Those of the earlier ones that still count. Asking spares every way of giving one back a write here. */
  stillHeld: (refs: Ref[]) => Promise<Ref[]>
  refusal: string
}

/** Goes in the transaction that takes `ref`, and is outdated if the account has taken another meanwhile. */
export async function takeAllowance<Ref>(accountId: string, taking: Taking<Ref>): Promise<Write> {
  const { kind, ref, limit, stillHeld, refusal } = taking
  const stored = await getAllowance<Ref>(accountId, kind)
  const held = await stillHeld(stored?.refs ?? [])
  if (held.length >= limit) throw newcomerLimit(refusal)
  const item = { ...allowanceKey(accountId, kind), entity: 'allowance', accountId, refs: [...held, ref] }
  return putNext(item, stored?.version ?? 0)
}

export async function dropAllowances(accountId: string): Promise<void> {
  for (const { pk, sk } of await getMany<Key>(KINDS.map((kind) => allowanceKey(accountId, kind))))
    await transact([remove({ pk, sk })])
}
