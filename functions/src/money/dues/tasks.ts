import type { FeatureTasks } from '#platform/outbox'
import { optimistically, transact } from '#platform/writes'
import { parisDate } from '#shared/platform/format'
import { book, unlessRefused } from './books'
import { sendReminders } from './reminders'
import { getDue } from './store'

declare module '#platform/outbox' {
  interface Tasks {
    'remind-dues': { dueIds: string[]; at: string }
    /** Posts the income that the books lack of a due, which a migration cannot do. */
    'book-due': { dueId: string }
  }
}

export const tasks: FeatureTasks = {
  runners: {
    'remind-dues': sendReminders,
    'book-due': ({ dueId }) =>
      optimistically(async () => {
        const now = new Date()
        const booked = await unlessRefused(book({ date: parisDate(now), dues: [await getDue(dueId)] }, now))
        await transact(booked?.writes ?? [])
      }),
  },
}
