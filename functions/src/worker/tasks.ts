import { enqueue, outboxId, outboxKey, type FeatureTasks, type Task } from '#core/outbox'
import { get } from '#core/table'
import { tryTransact } from '#core/writes'
import { tasks as agenda } from '../agenda/tasks'
import { tasks as announcements } from '../announcements/tasks'
import { tasks as checklist } from '../checklist/tasks'
import { tasks as claims } from '../claims/tasks'
import { tasks as events } from '../events/tasks'
import { tasks as exportFiles } from '../exports/tasks'
import { tasks as families } from '../families/tasks'
import { tasks as imports } from '../imports/tasks'
import { tasks as invoices } from '../invoices/tasks'
import { tasks as keyholders } from '../keyholders/tasks'
import { tasks as licences } from '../licences/tasks'
import { tasks as lineups } from '../lineups/tasks'
import { tasks as members } from '../members/tasks'
import { tasks as memberships } from '../memberships/tasks'
import { tasks as preferences } from '../preferences/tasks'
import { tasks as preinscriptions } from '../preinscriptions/tasks'
import { tasks as site } from '../site/tasks'
import { tasks as transfers } from '../transfers/tasks'
import { fanOut } from './fan-out'
import { sendMail } from './mailer'

const mail: FeatureTasks = {
  runners: { mail: sendMail, notice: ({ memberIds, message }, id) => fanOut(id, memberIds, message) },
}

const all = [
  mail,
  agenda,
  announcements,
  checklist,
  claims,
  events,
  exportFiles,
  families,
  imports,
  invoices,
  keyholders,
  licences,
  lineups,
  members,
  memberships,
  preferences,
  preinscriptions,
  site,
  transfers,
]

export function runTask(task: Task, id: string): Promise<void> {
  const run = all.find(({ runners }) => runners[task.kind])?.runners[task.kind]
  if (!run) throw new Error(`No feature runs ${task.kind} tasks`)
  return run(task as never, id)
}

/** The entry's id comes from its occasion, so a schedule that fires twice adds it once. */
export async function enqueueScheduled(now: Date): Promise<void> {
  for (const { occasion, task } of all.flatMap(({ scheduled }) => scheduled?.(now) ?? [])) {
    const id = outboxId(task.kind, occasion)
    if (!(await get(outboxKey(id)))) await tryTransact([enqueue(task, id)])
  }
}
