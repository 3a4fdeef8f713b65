import type { Command } from './command'

const USAGE = 'npm run -s volant --'

const columns = (rows: [string, string][]): string => {
  const width = Math.max(...rows.map(([left]) => left.length))
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n')
}

const synopsis = ({ name, operands }: Command): string => [name, ...operands].join(' ')

export const overview = (commands: Command[]): string =>
  [
    `Usage: ${USAGE} COMMAND`,
    columns(commands.map((command) => [synopsis(command), command.summary])),
    'Add --help to a command for its flags.',
  ].join('\n\n')

export function helpFor(command: Command, flags: NonNullable<Command['flags']>): string {
  const rows = Object.entries(flags).map(([name, { type, help }]): [string, string] => [
    type === 'string' ? `--${name} ${name.toUpperCase()}` : `--${name}`,
    help,
  ])
  return [`Usage: ${USAGE} ${synopsis(command)}`, command.summary, columns(rows)].join('\n\n')
}
