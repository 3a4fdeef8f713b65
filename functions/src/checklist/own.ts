import { membersInOrder, type Account } from '#core/people'
import { getMany } from '#core/table'
import type { Joining, OwnChecklist } from '#shared/checklist'
import { parisDate } from '#shared/format'
import { likelySeason, seasonAt } from '#shared/season'
import type { Membership } from '../memberships/model'
import { membershipKey } from '../memberships/store'
import { originAmong } from '../preinscriptions/applying'
import { getCalendar, openPeriod } from '../preinscriptions/periods'
import { preinscriptionsFrom } from '../preinscriptions/store'
import { canSign } from './papers'
import { readStandings } from './views'

/** Latest season first, then in the order of the account's members. */
export async function ownChecklists(account: Account, now: Date): Promise<OwnChecklist[]> {
  const [season, memberIds] = [seasonAt(now), account.memberIds]
  const keys = [season + 1, season, season - 1].flatMap((each) => memberIds.map((id) => membershipKey(id, each)))
  const memberships = (await getMany<Membership>(keys))
    .filter(({ cancelledAt }) => !cancelledAt)
    .toSorted((a, b) => b.season - a.season || memberIds.indexOf(a.memberId) - memberIds.indexOf(b.memberId))
  const standings = await readStandings(memberships, now)
  return standings.map(({ member, checklist }) => ({ ...checklist, canSign: canSign(account, member, now) }))
}

export async function readJoining(account: Account, now: Date): Promise<Joining> {
  const period = openPeriod(await getCalendar(), now)
  const season = period?.season ?? likelySeason(parisDate(now))
  const rows = await preinscriptionsFrom(account.email, season)
  // A form filled at /join names no member.
  const originOf = originAmong(rows.every(({ memberId }) => memberId) ? [] : await membersInOrder(account.memberIds))
  const preinscribedIds = rows.flatMap((row) => row.memberId ?? originOf(row).memberId ?? [])
  return { season, isOpen: Boolean(period), preinscribedIds }
}
