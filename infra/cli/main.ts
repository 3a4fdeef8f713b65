import { parseArgs } from 'node:util'
import { StartupError } from '../local/startup-error'
import { CommandError, type Command, type Invocation } from './command'
import { commands } from './commands'

const USAGE = 'npm run -s volant --'

const columns = (rows: [string, string][]): string => {
  const width = Math.max(...rows.map(([left]) => left.length))
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n')
}

const synopsis = ({ name, operands }: Command): string => [name, ...operands].join(' ')

const overview = (commands: Command[]): string =>
  [
    `Usage: ${USAGE} COMMAND`,
    columns(commands.map((command) => [synopsis(command), command.summary])),
    'Add --help to a command for its flags.',
  ].join('\n\n')

function helpFor(command: Command, flags: NonNullable<Command['flags']>): string {
  const rows = Object.entries(flags).map(([name, { type, help }]): [string, string] => [
    type === 'string' ? `--${name} ${name.toUpperCase()}` : `--${name}`,
    help,
  ])
  return [`Usage: ${USAGE} ${synopsis(command)}`, command.summary, columns(rows)].join('\n\n')
}

const MISUSE = 2

const flagsOf = ({ flags, needsClub }: Command): NonNullable<Command['flags']> => ({
  ...flags,
  ...(needsClub && {
    stack: {
      type: 'string',
      help: 'The deployed stack. Without it, the local data in VOLANT_DATA (stop the app first)',
    },
    region: { type: 'string', help: "The stack's region, if not the one in cdk.json" },
  }),
  help: { type: 'boolean', help: 'Show this text' },
})

let shown = { step: '', at: 0 }

const progress: Invocation['progress'] = (step, done, total) => {
  const isLast = done === total
  if (step === shown.step && !isLast && Date.now() - shown.at < 1000) return
  shown = { step, at: Date.now() }
  const line = done === undefined ? step : `${step}: ${done}${total === undefined ? '' : ` of ${total}`}`
  console.error(line)
}

async function main(words: string[]): Promise<number> {
  const command = commands.find(({ name }) => name.split(' ').every((word, index) => words[index] === word))
  if (!command) {
    const asked = words.length === 0 || words.includes('--help')
    console[asked ? 'log' : 'error'](overview(commands))
    return asked ? 0 : MISUSE
  }

  const options = flagsOf(command)
  const args = words.slice(command.name.split(' ').length)
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true })
  const flags = values as Invocation['flags']
  if (flags.help || positionals.length !== command.operands.length) {
    console[flags.help ? 'log' : 'error'](helpFor(command, options))
    return flags.help ? 0 : MISUSE
  }

  const run = (): Promise<number> => command.run({ operands: positionals, flags, progress })
  if (!command.needsClub) return run()
  const { withClub } = await import('./club')
  return withClub(command, flags, run)
}

process.exitCode = await main(process.argv.slice(2)).catch((error: NodeJS.ErrnoException) => {
  const misused = error.code?.startsWith('ERR_PARSE_ARGS')
  console.error(misused || error instanceof CommandError || error instanceof StartupError ? error.message : error)
  return misused ? MISUSE : 1
})
