import {
  accepts,
  everyMember,
  getMailboxes,
  holderId,
  mailboxId,
  membersInOrder,
  newcomersAmong,
  recipientsOf,
  type Member,
} from '#people/public'
import { allPlans, getPlan, membershipsOf } from '#season/public'
import type { Audience, AudienceChoices, Reach } from '#shared/life/messages/announcements'
import { ageCategory } from '#shared/people/age-category'
import { daysAfter, formatDate, formatList, formatTime, fullName } from '#shared/platform/format'
import { seasonAt, seasonName } from '#shared/platform/season'
import { everyoneOn, type ClubEvent } from '../events/model'
import { eventsStarting, getEvent } from '../events/store'
import { readRegulars } from '../groups/members/regulars'
import { teamMemberIds } from '../teams/lineups/rosters'
import { allTeams, getTeam } from '../teams/store'
import type { Addressee } from './store'

const EVENT_DAYS = { before: 14, ahead: 180 }

const eventName = ({ title, startsAt }: ClubEvent): string =>
  `${title}, le ${formatDate(startsAt)} à ${formatTime(startsAt)}`

async function select(audience: Audience, now: Date): Promise<{ name: string; members: Member[] }> {
  switch (audience.kind) {
    case 'all':
      return { name: 'Tout le club', members: await everyMember() }
    case 'plan': {
      const { season, planId } = audience
      const plan = planId ? await getPlan(planId) : undefined
      const enrolled = (await membershipsOf(season)).filter((each) => !planId || each.planId === planId)
      const name = `Adhérents ${seasonName(season)}${plan ? `, ${plan.name}` : ''}`
      return { name, members: await membersInOrder(enrolled.map(({ memberId }) => memberId)) }
    }
    case 'age': {
      const season = seasonAt(now)
      const members = (await everyMember()).filter(
        ({ birthDate }) => birthDate && audience.groups.includes(ageCategory(birthDate, season).group),
      )
      return { name: formatList(audience.groups), members }
    }
    case 'team': {
      const team = await getTeam(audience.teamId)
      return { name: team.name, members: await membersInOrder(await teamMemberIds(team.id)) }
    }
    case 'event': {
      const event = await getEvent(audience.eventId)
      const ids = event.slots.flatMap((slot) => (audience.withWaiting ? everyoneOn(slot) : slot.confirmed))
      const regularIds = (await readRegulars([event], []))(event).map(({ memberId }) => memberId)
      return { name: eventName(event), members: await membersInOrder([...new Set([...regularIds, ...ids])]) }
    }
  }
}

/** Whoever is suspended or awaits approval is not written to, and neither are their guardians on their behalf. */
export async function resolveAudience(audience: Audience, now: Date): Promise<Reach & { addressees: Addressee[] }> {
  const { name, members: selected } = await select(audience, now)
  const recipients = await recipientsOf(selected, now)
  // What is written to the whole club is for members. Those whom staff picked, or who booked, hear what concerns them.
  const isClubWide = audience.kind === 'all' || audience.kind === 'age'
  const newcomers = await newcomersAmong(isClubWide ? recipients.flatMap(({ account }) => account ?? []) : [], now)
  const inactive = recipients.filter(
    ({ account }) => account && (account.status !== 'active' || newcomers.has(account.id)),
  )
  const shutOut = new Set(inactive.map(({ account }) => account && holderId(account)))
  const isIn = ({ id, erasedAt }: Member): boolean => !erasedAt && !shutOut.has(id)

  const candidates = recipients
    .filter((recipient) => !inactive.includes(recipient))
    .map(({ email, members }) => ({ mailboxId: mailboxId(email), memberIds: members.filter(isIn).map(({ id }) => id) }))
    .filter(({ memberIds }) => memberIds.length > 0)
  const mailboxes = await getMailboxes(candidates.map((each) => each.mailboxId))
  const addressees = candidates.filter((each) => accepts(mailboxes.get(each.mailboxId), 'announcements'))

  const members = selected.filter(isIn)
  const reached = new Set(addressees.flatMap(({ memberIds }) => memberIds))
  const troubled = [...mailboxes.values()].filter(({ trouble }) => trouble).length
  return {
    audienceName: name,
    members: members.length,
    addresses: addressees.length,
    troubled,
    unsubscribed: candidates.length - addressees.length - troubled,
    unreached: members
      .flatMap((member) => (reached.has(member.id) ? [] : fullName(member)))
      .sort(new Intl.Collator('fr').compare),
    addressees,
  }
}

export async function audienceChoices(now: Date): Promise<AudienceChoices> {
  const [everyone, plans, teams, events] = await Promise.all([
    resolveAudience({ kind: 'all' }, now),
    allPlans(),
    allTeams(),
    eventsStarting(daysAfter(now, -EVENT_DAYS.before), daysAfter(now, EVENT_DAYS.ahead)),
  ])
  const booked = events.filter(({ groupId, slots }) => groupId ?? slots.some((slot) => everyoneOn(slot).length > 0))
  return {
    everyone,
    season: seasonAt(now),
    plans,
    teams,
    events: booked.map((event) => ({ id: event.id, name: eventName(event) })),
  }
}
