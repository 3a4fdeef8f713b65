import type { EventTypeId } from '#shared/event-types'
import type { EventDetail } from '#shared/events'
import { parisDate } from '#shared/format'
import { addDays, toInstant, weekday } from '#shared/time'
import type { Cast } from './people'

const GYM = 'Complexe sportif de Plumeville'
const COMMENTS = ["J'apporte des volants.", undefined, undefined, 'Je cherche quelqu’un pour le mixte.', undefined]

/** From, to, seats. */
type Hours = [string, string, number]

const WEEK: { weekday: number; title: string; typeId: EventTypeId; hours: Hours; youth?: true }[] = [
  { weekday: 1, title: 'Adolescents', typeId: 'training', hours: ['18:30', '20:00', 16], youth: true },
  { weekday: 1, title: 'Adultes Loisirs', typeId: 'training', hours: ['20:00', '21:00', 12] },
  { weekday: 2, title: 'Jeu Libre', typeId: 'free-play', hours: ['20:00', '23:30', 24] },
  { weekday: 4, title: 'Adultes Compétiteurs', typeId: 'training', hours: ['19:00', '20:00', 8] },
]

export async function seedEvents({ admin, coach, member, childId, adultIds, youthIds }: Cast): Promise<void> {
  const today = parisDate(new Date())

  function create(
    day: string,
    title: string,
    typeId: EventTypeId,
    hours: Hours[],
    description?: string,
  ): Promise<EventDetail> {
    const slots = hours.map(([from, to, capacity]) => ({
      startsAt: toInstant(`${day}T${from}`),
      endsAt: toInstant(`${day}T${to}`),
      capacity,
    }))
    const span = { startsAt: slots[0]?.startsAt ?? '', endsAt: slots.at(-1)?.endsAt ?? '' }
    const organiser = typeId === 'training' ? coach : admin
    return organiser.call('POST /api/events', { body: { title, typeId, location: GYM, description, ...span, slots } })
  }

  async function book(event: EventDetail, memberIds: string[], slotIndex = 0): Promise<void> {
    for (const [index, memberId] of memberIds.entries())
      await ([member.memberId, childId].includes(memberId) ? member : coach).call(
        'PUT /api/events/{id}/slots/{slotId}/registrations/{memberId}',
        {
          params: { id: event.id, slotId: event.slots[slotIndex]?.id ?? '', memberId },
          body: { comment: COMMENTS[index], waitlist: true },
        },
      )
  }

  for (let offset = -7; offset <= 28; offset++) {
    const day = addDays(today, offset)
    for (const { title, typeId, hours, youth } of WEEK.filter((session) => session.weekday === weekday(day))) {
      const event = await create(day, title, typeId, [hours])
      if (offset < 1 || offset > 7) continue
      await book(event, youth ? [...youthIds, childId] : adultIds.slice(0, 3 + offset))
    }
  }

  const onWeekday = (wanted: number, weeks: number): string =>
    addDays(today, ((wanted - weekday(today) + 6) % 7) + 1 + weeks * 7)

  const match = await create(
    onWeekday(5, 0),
    'Interclubs : Plumeville – Smashbourg',
    'match',
    [['20:00', '23:00', 6]],
    'Rencontre de Départemental 3, à domicile. Les supporters sont les bienvenus !',
  )
  await book(match, [...adultIds.slice(2, 8), admin.memberId])

  const tournament = await create(
    onWeekday(7, 1),
    'Tournoi interne des Plumes',
    'tournament',
    [
      ['09:00', '12:30', 16],
      ['13:30', '18:00', 24],
    ],
    'Simples le matin, doubles tirés au sort l’après-midi.\nChacun apporte un plat à partager pour midi.',
  )
  await book(tournament, [member.memberId, ...adultIds.slice(0, 5)])
  await book(tournament, [admin.memberId, ...adultIds.slice(4)], 1)

  await create(
    onWeekday(6, 3),
    'Soirée blackminton',
    'club-event',
    [['19:30', '23:00', 40]],
    'On joue dans le noir, avec des lignes et des volants fluorescents. Venez en blanc !',
  )
}
