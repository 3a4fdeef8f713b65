import { appendFileSync, mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

/** A request as IAM sees it. */
export interface Call {
  action: string
  /** An ARN. Here and in `context`, `${NAME}` stands for a variable of the function's environment. */
  resource: string
  context?: Record<string, string[]>
}

export type Entry = { by: string } & (Call | { variable: string })

/** Names the folder in which a local stack notes what its functions do. */
export const RECORD_VARIABLE = 'VOLANT_CALLS'

const noted = new Set<string>()

/** Of the calls that differ only by an id, a hash, a day or an address, the first is enough. */
const shapeOf = (line: string): string => line.replace(/(?<=[#/])(?!gsi\d")[^#/"]*[\d@][^#/"]*/g, '*')

/** Written at once, since some tests kill their stack. */
export function record(entry: Entry): void {
  const folder = process.env[RECORD_VARIABLE]
  if (!folder) return
  const line = JSON.stringify(entry)
  const shape = shapeOf(line)
  if (noted.has(shape)) return
  if (noted.size === 0) mkdirSync(folder, { recursive: true })
  noted.add(shape)
  appendFileSync(join(folder, `${process.pid}.jsonl`), `${line}\n`)
}

export function readRecord(folder: string): Entry[] {
  const lines = readdirSync(folder).flatMap((file) => readFileSync(join(folder, file), 'utf8').split('\n'))
  return [...new Map(lines.filter(Boolean).map((line) => [shapeOf(line), line])).values()].map((line) =>
    JSON.parse(line),
  )
}
