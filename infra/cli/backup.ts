import { createWriteStream } from 'node:fs'
import { rename, rm } from 'node:fs/promises'
import { pipeline } from 'node:stream/promises'
import type { Manifest } from '../../functions/src/backup/format'
import { CommandError, typedPath, type Command } from './command'

const summary = ({ counts }: Manifest): string =>
  `${counts.items} items, ${counts.files} files and ${counts.accounts} accounts`

const NOT_A_SNAPSHOT = 'The club was in use throughout the backup: run `volant verify` after restoring it.'

const backup: Command = {
  name: 'backup',
  operands: ['FILE'],
  summary: 'Write the whole club to one ZIP archive',
  flags: {
    table: { type: 'string', help: "Read this table instead of the club's, such as one rewound to an earlier time" },
  },
  needsClub: 'existing',
  async run({ operands: [file = ''], flags, progress }) {
    if (flags.table) process.env.TABLE_NAME = String(flags.table)
    const { writeArchive } = await import('../../functions/src/backup/archive')
    // An earlier backup of that name is replaced only by a whole one.
    const draft = `${typedPath(file)}.partial`
    try {
      const output = (): NodeJS.WritableStream => createWriteStream(draft, { mode: 0o600 })
      const manifest = await writeArchive((archive) => pipeline(archive, output()), new Date(), progress)
      await rename(draft, typedPath(file))
      console.log(`Saved ${summary(manifest)} to ${file}.`)
      if (!manifest.isSnapshot) console.log(NOT_A_SNAPSHOT)
      return 0
    } catch (error) {
      await rm(draft, { force: true }).catch(() => undefined)
      const { path, code } = error as NodeJS.ErrnoException
      throw path ? new CommandError(`${file} cannot be written (${code}).`) : error
    }
  },
}

const restore: Command = {
  name: 'restore',
  operands: ['FILE'],
  summary: 'Fill a new club from an archive; mails nobody',
  needsClub: true,
  async run({ operands: [file = ''], progress }) {
    const { restoreClub } = await import('./restore/restore')
    const { manifest, heldTasks, keptAdmin } = await restoreClub(typedPath(file), progress)
    const lines = [
      `Restored ${summary(manifest)}, as of ${manifest.createdAt}.`,
      "People choose a new password with 'Mot de passe oublié ?'.",
      keptAdmin && `${keptAdmin} is not in the archive, and stays an admin.`,
      heldTasks > 0 && `${heldTasks} mails or tasks were waiting. They are held: see \`volant outbox list\`.`,
      !manifest.isSnapshot && NOT_A_SNAPSHOT,
    ]
    console.log(lines.filter(Boolean).join('\n'))
    return 0
  },
}

export const commands: Command[] = [backup, restore]
