import { readFile } from 'node:fs/promises'
import type { Reading } from '#server/money/bank/model'
import type { Columns } from '#shared/money/bank/statements'
import { CommandError, typedPath, type Command, type Invocation } from './command'

const COLUMN_FLAGS = ['date', 'label', 'amount', 'debit', 'credit', 'direction'] as const

async function columnsIn(flags: Invocation['flags']): Promise<Columns | undefined> {
  const given = COLUMN_FLAGS.filter((name) => flags[name] !== undefined)
  if (given.length === 0) return undefined
  const { columns } = await import('#shared/money/bank/statements')
  const { label, ...others } = Object.fromEntries(given.map((name) => [name, Number(flags[name]) - 1]))
  const { data } = columns.safeParse({ ...others, label: [label] })
  if (!data)
    throw new CommandError('Give --date, --label, and --amount or both --debit and --credit, as numbers from 1.')
  return data
}

type Checked = Pick<Reading, 'lines' | 'errors' | 'leftOut' | 'notes' | 'contradictions'>

const check: Command = {
  name: 'bank check',
  operands: ['FILE'],
  summary:
    'Read a bank statement (CSV, XLSX or OFX) and print its lines and errors as JSON; exit 1 if there are errors',
  flags: {
    date: { type: 'string', help: "For a table that is not recognised: the date's column, from 1" },
    label: { type: 'string', help: "The label's column" },
    amount: { type: 'string', help: "The signed amount's column" },
    debit: { type: 'string', help: 'Instead of --amount: the column of money paid out' },
    credit: { type: 'string', help: 'With --debit: the column of money paid in' },
    direction: { type: 'string', help: 'With --amount: the column that says debit or credit' },
  },
  async run({ operands: [path = ''], flags }) {
    const columns = await columnsIn(flags)
    const bytes = await readFile(typedPath(path)).catch((error: Error) => {
      throw new CommandError(`Cannot read ${path}: ${error.message}`)
    })
    const { Refusal } = await import('#platform/errors')
    const { readStatementFile } = await import('#server/money/bank/read')
    const reading = await readStatementFile(bytes, { columns }).catch((error: unknown): Checked => {
      if (error instanceof Refusal) return { lines: [], errors: [{ line: 1, message: error.message }] }
      throw error
    })
    const { lines, errors, leftOut, notes, contradictions } = reading
    const remarks = Object.entries({ leftOut, notes, contradictions }).filter(([, list]) => list?.length)
    console.log(JSON.stringify({ lines, errors, ...Object.fromEntries(remarks) }, null, 2))
    return errors.length > 0 ? 1 : 0
  },
}

export const commands: Command[] = [check]
