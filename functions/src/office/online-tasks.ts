import { onlineTasks } from '#money/public'
import { allOwners } from './everything'

/** A payment that the worker records reaches fees, which the books' own domain cannot see. */
export const tasks = onlineTasks(allOwners)
