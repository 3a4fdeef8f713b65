import type { FeatureTasks } from '#core/outbox'

export const tasks: FeatureTasks = { runners: {} }
