import { encodeTime } from 'ulid'
import { memberName } from '#core/names'
import { getMembers, holderId, type Account } from '#core/people'
import { newcomersAmong } from '#core/standing'
import { queryAll } from '#core/table'
import { daysAfter } from '#shared/days'
import type { Overview } from '#shared/overview'

/** Someone who tried the club once and never came back does not stay on the list for ever. */
const LISTED_DAYS = 90

export async function recentNewcomers(now: Date): Promise<Overview['newcomers']> {
  const accounts = await queryAll<Account>({
    index: 'gsi2',
    pk: 'ACCOUNTS#active',
    // Ids start with their time.
    between: [`acc_${encodeTime(Date.parse(daysAfter(now, -LISTED_DAYS)))}`, 'acc_Z'],
    filter: 'attribute_not_exists(acceptedAt)',
    descending: true,
  })
  const unknown = await newcomersAmong(accounts, now)
  const listed = accounts.filter(({ id }) => unknown.has(id))
  const holders = await getMembers(listed.map(holderId))
  return listed.map((account) => ({
    ...account,
    accountId: account.id,
    name: memberName(holders.get(holderId(account))),
  }))
}
