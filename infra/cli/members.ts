import { open } from 'node:fs/promises'
import type { MembersFile } from '#server/season/imports/read'
import type { ImportChoices } from '#shared/season/imports/imports'
import { CommandError, typedPath, type Command, type Invocation } from './command'

interface LineError {
  line: number
  message: string
}

const CHOICES: Command['flags'] = {
  tab: { type: 'string', help: "The workbook's tab. Without it, the first that has name columns" },
  'header-line': { type: 'string', help: 'The line of the header, or 0 if there is none' },
  columns: { type: 'string', help: 'The fields from left to right, blank to leave one out: lastName,firstName,,email' },
  'name-order': { type: 'string', help: 'Of two names in one column: last-first or first-last' },
}

async function choicesIn({
  tab,
  'header-line': line,
  columns,
  'name-order': nameOrder,
}: Invocation['flags']): Promise<ImportChoices> {
  const { importChoices } = await import('#shared/season/imports/imports')
  const { data, error } = importChoices.safeParse({
    tab,
    nameOrder,
    headerLine: line === undefined ? undefined : Number(line),
    columns: typeof columns === 'string' ? columns.split(',').map((field) => field.trim() || null) : undefined,
  })
  if (data) return data
  const flag = String(error.issues[0]?.path[0]).replace(/[A-Z]/, (capital) => `-${capital.toLowerCase()}`)
  throw new CommandError(`--${flag}: ${error.issues[0]?.message}`)
}

/** Reads one byte past the limit at most, so that a huge file is refused at once. */
async function readBounded(path: string): Promise<Buffer> {
  const { MAX_BYTES } = await import('#platform/sheets/model')
  try {
    const file = await open(typedPath(path))
    return Buffer.concat(await file.createReadStream({ end: MAX_BYTES }).toArray())
  } catch (error) {
    throw new CommandError(`Cannot read ${path} (${(error as NodeJS.ErrnoException).code})`)
  }
}

/** A fault of the whole file is an error on its header's line, or on line 1. */
async function readOperand({ operands: [path = ''], flags, progress }: Invocation): Promise<MembersFile | LineError> {
  const [{ readMembersFile }, { Refusal }] = await Promise.all([
    import('#server/season/imports/read'),
    import('#platform/errors'),
  ])
  try {
    const file = await readMembersFile(await readBounded(path), await choicesIn(flags), new Date())
    for (const note of file.notes) progress(note)
    return file.obstacle ? { line: file.layout.headerLine || 1, message: file.obstacle } : file
  } catch (error) {
    if (error instanceof Refusal) return { line: 1, message: error.message }
    throw error
  }
}

/** Gives the refused rows, and tells of the skipped and the doubtful ones on stderr. */
function errorsIn(
  rows: { line: number; outcome?: string; details: string[]; warnings: string[] }[],
  progress: Invocation['progress'],
): LineError[] {
  for (const { line, outcome, details, warnings } of rows)
    for (const remark of outcome === 'skipped' ? details : warnings) progress(`Ligne ${line} : ${remark}`)
  return rows.flatMap(({ line, outcome, details }) =>
    outcome === 'refused' ? { line, message: details.join(' ; ') } : [],
  )
}

function report(result: object, errors: LineError[]): number {
  console.log(JSON.stringify({ ...result, errors }, null, 2))
  return errors.length > 0 ? 1 : 0
}

async function check(invocation: Invocation): Promise<number> {
  const file = await readOperand(invocation)
  if (!('entries' in file)) return report({ members: [] }, [file])
  const members = file.entries.flatMap((entry) => {
    if (!('person' in entry)) return []
    const { firstName, lastName, birthDate = null, email = null, licenceNumber = null } = entry.person
    const { phone, address, postalCode, city, country, contacts } = entry.person
    const more = { phone, address, postalCode, city, country, ...(contacts.length > 0 && { contacts }) }
    return { firstName, lastName, birthDate, email, licenceNumber, ...more }
  })
  const rows = file.entries.map((entry) => ({ ...entry, details: 'causes' in entry ? entry.causes : [] }))
  return report({ members }, errorsIn(rows, invocation.progress))
}

async function write(invocation: Invocation): Promise<number> {
  const { flags, progress } = invocation
  const file = await readOperand(invocation)
  if (!('entries' in file))
    return report({ new: 0, updated: 0, unchanged: 0, refused: 0, skipped: 0, invited: 0 }, [file])

  const { importNow } = await import('#server/season/imports/direct')
  const { Refusal } = await import('#platform/errors')
  const options = { invite: Boolean(flags.invite), dryRun: Boolean(flags['dry-run']) }
  const { rows, counts, invited } = await importNow(file, options, ({ done, total }) =>
    progress('Rows written', done, total),
  ).catch((error: unknown) => {
    throw error instanceof Refusal ? new CommandError(error.message) : error
  })
  return report({ ...counts, invited }, errorsIn(rows, progress))
}

export const commands: Command[] = [
  {
    name: 'members check',
    operands: ['FILE'],
    summary: "Read a CSV, XLSX or ODS list of members, and print them and the rows' errors as JSON",
    flags: CHOICES,
    run: check,
  },
  {
    name: 'members import',
    operands: ['FILE'],
    summary: 'Add and update the members of a CSV, XLSX or ODS file, leaving out the rows in error',
    flags: {
      ...CHOICES,
      invite: { type: 'boolean', help: 'Mail the new members an invitation to create their account' },
      'dry-run': { type: 'boolean', help: 'Print what it would do, and write nothing' },
    },
    needsClub: true,
    run: write,
  },
]
