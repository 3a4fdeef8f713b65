import { newSecret } from '#core/ids'
import type { Message } from '#core/message'
import { enqueue, enqueueEach, outboxId } from '#core/outbox'
import { getMembers, type Member } from '#core/people'
import { recipientsOf } from '#core/recipients'
import type { Write } from '#core/writes'
import { EVENT_LIMITS } from '#shared/events'
import { formatList, formatSpan, parisDate } from '#shared/format'
import { addDays, toInstant } from '#shared/time'
import type { ClubEvent, Slot } from '../events/model'
import { eventsStarting } from '../events/store'
import { insertReminder } from './store'

interface Planned {
  event: ClubEvent
  slot: Slot
}

type Booked = Planned & { members: Member[] }

/** A task that runs late leaves out what has begun. */
async function slotsOn(day: string, now: Date): Promise<Planned[]> {
  const events = await eventsStarting(toInstant(addDays(day, -EVENT_LIMITS.days)), toInstant(addDays(day, 1)))
  return events
    .flatMap((event) => (event.cancellation ? [] : event.slots.map((slot) => ({ event, slot }))))
    .filter(({ slot }) => parisDate(slot.startsAt) === day && slot.startsAt > now.toISOString())
    .toSorted((a, b) => a.slot.startsAt.localeCompare(b.slot.startsAt))
}

const describe = ({ event, slot, members }: Booked): string =>
  [
    `${formatList(members.map(({ firstName }) => firstName))} : « ${event.title} », ${formatSpan(slot)}.`,
    ...(event.location ? [`Lieu : ${event.location}`] : []),
  ].join('\n')

function reminder(booked: Booked[], token: string): Message {
  const [title, ...others] = new Set(booked.map(({ event }) => event.title))
  return {
    subject: `Rappel : ${others.length > 0 ? 'vos prochaines inscriptions' : title}`,
    paragraphs: [
      'Le club vous attend :',
      ...booked.map(describe),
      "Un empêchement ? Libérez la place, pour qu'elle profite à quelqu'un d'autre.",
    ],
    action: { label: 'Libérer une place', path: `/release#token=${token}` },
    topic: 'reminders',
  }
}

/** The mail's id comes from the day and the address, so a second run fails on it and adds nothing. */
function remind(day: string, to: string, booked: Booked[], now: Date): Write[] {
  const token = newSecret()
  const seats = booked.flatMap(({ event, slot, members }) =>
    members.map(({ id }) => ({ eventId: event.id, slotId: slot.id, memberId: id })),
  )
  const mail = enqueue({ kind: 'mail', to, message: reminder(booked, token) }, outboxId('reminder', day, to))
  return [mail, insertReminder(token, seats, now)]
}

/** One mail per address, about every seat that its family holds on `day`. */
export async function sendReminders(day: string, now: Date): Promise<void> {
  const slots = await slotsOn(day, now)
  const seated = await getMembers(slots.flatMap(({ slot }) => slot.confirmed))
  const mails = (await recipientsOf([...seated.values()])).map(({ email, members }) => {
    const booked = slots
      .map((each) => ({ ...each, members: members.filter(({ id }) => each.slot.confirmed.includes(id)) }))
      .filter((each) => each.members.length > 0)
    return remind(day, email, booked, now)
  })
  await enqueueEach(mails)
}
