import type { FeatureTasks } from '#platform/outbox'
import { formatTime, parisDate } from '#shared/platform/format'
import { addDays } from '#shared/platform/time'
import { sendReminders } from './reminders'

declare module '#platform/outbox' {
  interface Tasks {
    'send-reminders': { day: string }
  }
}

/** In Paris. Early enough for a seat given back to find a taker. */
const SENT_FROM = '12:00'

export const tasks: FeatureTasks = {
  runners: { 'send-reminders': ({ day }) => sendReminders(day, new Date()) },
  scheduled(now) {
    const day = addDays(parisDate(now), 1)
    return formatTime(now) < SENT_FROM ? [] : [{ occasion: day, task: { kind: 'send-reminders', day } }]
  },
}
