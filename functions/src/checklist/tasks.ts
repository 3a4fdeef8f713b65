import type { FeatureTasks } from '#core/outbox'
import type { Reminder } from '#shared/checklist'
import { sendReminders } from './reminders'

declare module '#core/outbox' {
  interface Tasks {
    'remind-checklists': Reminder & { at: string }
  }
}

export const tasks: FeatureTasks = { runners: { 'remind-checklists': sendReminders } }
