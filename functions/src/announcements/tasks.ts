import type { FeatureTasks } from '#core/outbox'
import { goOn } from './sending'

declare module '#core/outbox' {
  interface Tasks {
    announcement: { announcementId: string }
  }
}

export const tasks: FeatureTasks = { runners: { announcement: ({ announcementId }, id) => goOn(announcementId, id) } }
