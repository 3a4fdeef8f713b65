import type { FeatureTasks } from '#core/outbox'
import { publishSite } from './publish'

export const tasks: FeatureTasks = { runners: { 'publish-site': publishSite } }
