import type { Booking, Participant, PublicEvent } from '#shared/life/events/events'
import type { Me } from '#shared/people/accounts/accounts'
import { capitalize, formatDate, formatHours, formatWeekday, isOneDay } from '#shared/platform/format'

export type FamilyMember = Me['members'][number]

/** A slot as any route gives it: a visitor's has no `mine`, and a list's no `participants`. */
export type AnySlot = PublicEvent['slots'][number] & { mine?: Booking[]; participants?: Participant[] }

export interface SlotProps {
  event: Omit<PublicEvent, 'slots'>
  slot: AnySlot
}

/** Seats can be free beside a queue, while its first party is too large for them. */
export const isFull = (slot: AnySlot): boolean => slot.confirmedCount >= slot.capacity || slot.waitingCount > 0

/** Its name and hours, with its day if the event has several. */
export function slotTitle({ event, slot }: SlotProps): string {
  const day = isOneDay(event) ? '' : `${capitalize(formatWeekday(slot.startsAt))} ${formatDate(slot.startsAt)}, `
  return `${slot.name ? `${slot.name} · ` : ''}${day}${formatHours(slot)}`
}

/** A browser does not ask again for a script that failed, so the way to retry is to reload the page. */
export const DOWNLOAD_FAILURE = "Le formulaire n'a pas pu être chargé. Vérifiez votre connexion internet."
