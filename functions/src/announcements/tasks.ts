import type { FeatureTasks } from '#core/outbox'
import { goOn } from './sending'

declare module '#core/outbox' {
  interface Tasks {
    'send-announcement': { announcementId: string }
  }
}

export const tasks: FeatureTasks = {
  runners: { 'send-announcement': ({ announcementId }, id) => goOn(announcementId, id) },
}
