import type { Booking, Participant, PublicEvent } from '#shared/life/events/events'
import type { Me } from '#shared/people/accounts/accounts'

export type FamilyMember = Me['members'][number]

/** A slot as any route gives it: a visitor's has no `mine`, and a list's no `participants`. */
export type AnySlot = PublicEvent['slots'][number] & { mine?: Booking[]; participants?: Participant[] }

export interface SlotProps {
  event: Pick<PublicEvent, 'id' | 'title' | 'cancellation'>
  slot: AnySlot
}

export const isFull = (slot: AnySlot): boolean => slot.confirmedCount >= slot.capacity

/** A browser does not ask again for a script that failed, so the way to retry is to reload the page. */
export const DOWNLOAD_FAILURE = "Le formulaire n'a pas pu être chargé. Vérifiez votre connexion internet."
