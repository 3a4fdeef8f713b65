import { randomUUID } from 'node:crypto'
import type { Person } from '#local/client'
import { newId } from '#platform/ids'
import type { Item } from '#platform/table'
import { putItems, type AnyItem } from '#platform/whole-table'
import { transact, type Write } from '#platform/writes'
import { hoursOn } from '#server/life/events/agenda/fixtures'
import { createEvent, hoursFromNow } from '#server/life/events/fixtures'
import type { ClubEvent, Slot } from '#server/life/events/model'
import { insertEvent, putBooking } from '#server/life/events/store'
import { toEntry } from '#server/money/accounting/double-entry'
import type { PeriodRecord } from '#server/money/accounting/model'
import { entryItem, openLedger } from '#server/money/accounting/store'
import { dueItem } from '#server/money/dues/store'
import { claimAddress, linkLogin } from '#server/people/accounts/store'
import { addChild, adult } from '#server/people/cast'
import { accountItem, adjustHeadcount, memberItem, newMember, type Account, type Member } from '#server/people/records'
import { feeOf } from '#server/season/memberships/books'
import { thisSeason } from '#server/season/memberships/fixtures'
import { membershipItem } from '#server/season/memberships/store'
import { createArticle, createPlan } from '#server/site/articles/fixtures'
import { CATEGORY_IDS } from '#shared/money/accounting/accounting-rules'
import { parisDate } from '#shared/platform/format'
import { addDays } from '#shared/platform/time'
import type { TestClub } from '#testing/club'

const SESSIONS_A_SEASON = 400
export const SEATS = 24
export const BOOKED_A_SESSION = 18

export interface BenchClub extends TestClub {
  members: number
  /** Those whom séances are filled with. */
  memberIds: string[]
  /** Has one child, and a booking every week of the club's history. */
  parent: Person
  /** Has three children. */
  largeFamily: Person
  period: PeriodRecord
  /** A séance to come, with seats left. */
  session: ClubEvent
}

const FIRST_NAMES = 'Zoé Léo Maël Inès Noé Chloé Hugo Anaïs Éloi Jade Loïc Maëva Théo Lina Gaël Romy Yanis'.split(' ')
const SYLLABLES = 'vo lan fi let plu me ra quet cor da ge ti mon bé rou'.split(' ')

/** A different name for each number. */
export function nameOf(n: number): { firstName: string; lastName: string } {
  const word = [...(n + 225).toString(15)].map((digit) => SYLLABLES[parseInt(digit, 15)]).join('')
  return {
    firstName: FIRST_NAMES[n % FIRST_NAMES.length] ?? '',
    lastName: word.charAt(0).toUpperCase() + word.slice(1),
  }
}

const range = (length: number): number[] => [...Array(length).keys()]
const itemsOf = (...writes: Write[]): Item[] => writes.flatMap(({ action }) => ('Item' in action ? action.Item : []))
const store = (items: Item[]): Promise<void> => putItems(items as AnyItem[])

/** Two members in three are adults with a login. The third is the child of the one before. */
async function addMembers(count: number, plan: { id: string; name: string; priceCents: number }): Promise<string[]> {
  const now = new Date()
  const common = { createdAt: now.toISOString(), version: 1 }
  const members: Member[] = range(count).map((n) =>
    newMember({ ...adult('', n % 3 === 2 ? 11 : 20 + (n % 45), n % 2 ? 'male' : 'female'), ...nameOf(n) }, now),
  )
  const logins = members.flatMap((member, n) => {
    if (n % 3 === 2) return []
    const children = n % 3 === 1 ? members.slice(n + 1, n + 2) : []
    const [id, email] = [newId('acc'), `member${n}@example.org`]
    const memberIds: Account['memberIds'] = [member.id, ...children.map((child) => child.id)]
    member.accountId = id
    for (const child of children) child.guardianIds = [id]
    const account = accountItem({
      ...common,
      id,
      email,
      status: 'active',
      roles: [],
      memberIds,
      acceptedAt: common.createdAt,
    })
    return [account, ...itemsOf(claimAddress(email, id), linkLogin(randomUUID(), id))]
  })
  const fee = { season: thisSeason(), planId: plan.id, planName: plan.name, priceCents: plan.priceCents, paidCents: 0 }
  const memberships = members.flatMap(({ id }) => {
    const membership = { ...common, ...fee, memberId: id, dueId: newId('fee'), paidBeforeCents: fee.priceCents }
    const due = { ...feeOf(membership, common.createdAt.slice(0, 10)), paidBeforeCents: fee.priceCents, version: 1 }
    return [membershipItem(membership), dueItem(due)]
  })
  await store([...members.map(memberItem), ...logins, ...memberships])
  await transact(adjustHeadcount(count))
  return members.map(({ id }) => id)
}

/**
 * Season 0 is centred on today, and the others come before it. Every roster is filled, but to save time only the
 * parent's bookings and those of the coming week have their own item.
 */
export async function addSeason(
  { admin, parent, memberIds }: Pick<BenchClub, 'admin' | 'parent' | 'memberIds'>,
  yearsAgo: number,
): Promise<ClubEvent[]> {
  const bookedAt = new Date().toISOString()
  const today = parisDate(bookedAt)
  const items: Item[] = []
  const events = range(SESSIONS_A_SEASON).map((n) => {
    const daysAhead = Math.floor((n * 365) / SESSIONS_A_SEASON) - 182 - 365 * yearsAgo
    const span = hoursOn(addDays(today, daysAhead), ...(n % 2 ? ['18:00', '20:00'] : []))
    const others = range(BOOKED_A_SESSION).map((seat) => memberIds[(n * 7 + seat) % memberIds.length] ?? '')
    const seated = n % 8 === 0 ? [parent.memberId, ...others.slice(1)] : others
    const slot: Slot = {
      ...span,
      id: newId('slt'),
      capacity: SEATS,
      confirmed: daysAhead < 30 ? seated : [],
      waiting: [],
    }
    const event: ClubEvent = {
      ...span,
      id: newId('evt'),
      title: n % 2 ? 'Entraînement jeunes' : 'Jeu libre adultes',
      typeId: n % 2 ? 'training' : 'free-play',
      description: null,
      location: 'Gymnase des Plumes, 1 rue du Filet',
      slots: [slot],
      organiserId: admin.memberId,
      createdAt: bookedAt,
      version: 1,
      revision: 1,
    }
    const recorded = slot.confirmed.filter((id) => id === parent.memberId || (daysAhead >= 0 && daysAhead <= 7))
    const booking = { eventId: event.id, slotId: slot.id, comment: null, bookedAt }
    items.push(
      ...itemsOf(insertEvent(event), ...recorded.map((memberId) => putBooking({ ...booking, memberId }, slot))),
    )
    return event
  })
  await store(items)
  return events
}

/** All in the current period, so that one export holds them. */
async function addEntries(count: number): Promise<PeriodRecord> {
  const now = new Date()
  const ledger = await openLedger(now)
  const period = ledger.periods[0] as PeriodRecord
  const entries = range(count).map((n) => {
    const { firstName, lastName } = nameOf(n)
    const facts =
      n % 3
        ? ({
            kind: 'income',
            categoryId: CATEGORY_IDS.fees,
            description: `Cotisation de ${firstName} ${lastName}`,
          } as const)
        : ({ kind: 'expense', categoryId: CATEGORY_IDS.equipment, description: `Volants, facture ${n}` } as const)
    const date = addDays(period.startDate, Math.floor((n * 360) / count))
    return toEntry(ledger, { ...facts, date, amountCents: 1000 + ((n * 137) % 20_000), means: 'transfer' }, now)
  })
  await store(entries.map(entryItem))
  return period
}

/** Fills an empty club, in batches of the items that the features' own stores make. */
export async function fillClub(
  club: TestClub,
  { members, seasons, entries }: Record<'members' | 'seasons' | 'entries', number>,
): Promise<BenchClub> {
  const { admin } = club
  const [parent, largeFamily] = [await club.person(), await club.person()]
  const guardians = [parent, largeFamily, largeFamily, largeFamily]
  for (const [n, guardian] of guardians.entries()) await addChild([guardian], nameOf(members + n))
  const alreadyThere = [admin, parent, largeFamily].length + guardians.length
  const memberIds = await addMembers(members - alreadyThere, await createPlan(admin))

  for (const n of range(6))
    await createArticle(admin, { title: `Nouvelles du club, n° ${n + 1}`, content: 'Un bel échange. '.repeat(120) })
  await createEvent(admin, [SEATS], { title: 'Tournoi du club', typeId: 'tournament', ...hoursFromNow(24 * 20) })
  const current = await addSeason({ admin, parent, memberIds }, 0)
  for (const yearsAgo of range(seasons).slice(1)) await addSeason({ admin, parent, memberIds }, yearsAgo)
  const period = await addEntries(entries)
  await club.stream.idle()

  const isOpenToParent = ({ startsAt, slots }: ClubEvent): boolean =>
    startsAt > hoursFromNow(96).startsAt && !slots[0]?.confirmed.includes(parent.memberId)
  const session = current.find(isOpenToParent) as ClubEvent
  return { ...club, members, memberIds, parent, largeFamily, period, session }
}
