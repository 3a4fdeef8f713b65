import { linkExpired } from '#core/errors'
import { digest } from '#core/ids'
import { expiresIn, get, type Key } from '#core/table'
import { insert, remove, type Write } from '#core/writes'
import type { BookingRef } from '../events/store'

/** Past the day of the séance, a reminder's link has nothing left to give back. */
const REMINDER_DAYS = 3

export interface Feed {
  accountId: string
  secret: string
}

const feedKey = (accountId: string): Key => ({ pk: `FEED#${accountId}`, sk: 'FEED' })

export const findFeed = (accountId: string): Promise<Feed | undefined> => get(feedKey(accountId))

export const insertFeed = (feed: Feed): Write =>
  insert({ ...feed, ...feedKey(feed.accountId), entity: 'calendar-feed' })

export const removeFeed = (accountId: string): Write => remove(feedKey(accountId))

const reminderKey = (token: string): Key => ({ pk: `REMINDER#${digest(token)}`, sk: 'REMINDER' })

export const insertReminder = (token: string, seats: BookingRef[], now: Date): Write =>
  insert({ seats, ...reminderKey(token), entity: 'reminder', ttl: expiresIn(REMINDER_DAYS, now) })

export async function getRemindedSeats(token: string): Promise<BookingRef[]> {
  const reminder = await get<{ seats: BookingRef[] }>(reminderKey(token))
  if (!reminder) throw linkExpired('Ce lien a expiré. Connectez-vous pour gérer vos inscriptions.')
  return reminder.seats
}
