import { OUTBOX_DUE, type OutboxEntry } from '#platform/outbox'
import { OUTBOX_FAILED, revive } from '#platform/stopped-tasks'
import { queryAll } from '#platform/table'
import { tryTransact } from '#platform/writes'
import type { Command } from './command'

type Listed = OutboxEntry & { gsi2sk: string }

const entriesIn = (pk: string): Promise<Listed[]> => queryAll({ index: 'gsi2', pk })

const list: Command = {
  name: 'outbox list',
  operands: [],
  summary: 'List the mails and tasks that wait, or that were given up or held',
  needsClub: 'existing',
  async run() {
    const [due, stopped] = await Promise.all([entriesIn(OUTBOX_DUE), entriesIn(OUTBOX_FAILED)])
    for (const { id, task, attempts, gsi2sk } of due)
      console.log(`${id}  ${task?.kind}  tried ${attempts} times, next at ${gsi2sk}`)
    for (const { id, task } of stopped) console.log(`${id}  ${task?.kind}  stopped`)
    console.log(`${due.length} waiting, ${stopped.length} stopped.`)
    return 0
  },
}

const retry: Command = {
  name: 'outbox retry',
  operands: [],
  summary: 'Have the next sweep run the stopped mails and tasks',
  flags: { kind: { type: 'string', help: 'Only those of this kind, as `outbox list` names it' } },
  needsClub: 'existing',
  async run({ flags, progress }) {
    const entries = (await entriesIn(OUTBOX_FAILED)).filter(({ task }) => !flags.kind || task?.kind === flags.kind)
    for (const [index, { id }] of entries.entries()) {
      await tryTransact([revive(id, new Date())])
      progress('Queueing', index + 1, entries.length)
    }
    console.log(`${entries.length} queued for the next sweep.`)
    return 0
  },
}

export const commands: Command[] = [list, retry]
