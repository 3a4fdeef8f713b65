import { appendFileSync, existsSync, readFileSync, truncateSync } from 'node:fs'

export interface Journal<Entry> {
  entries: readonly Entry[]
  add: (entry: Entry) => void
}

function read<Entry>(file: string): Entry[] {
  const bytes = readFileSync(file)
  // A last line that `kill -9` has cut was never acknowledged.
  truncateSync(file, bytes.lastIndexOf('\n') + 1)
  const lines = String(bytes).split('\n').slice(0, -1)
  return lines.map((line) => JSON.parse(line) as Entry)
}

/** A list that only grows, kept as a line of JSON per entry if there is a `file`. */
export function openJournal<Entry>(file: string | undefined): Journal<Entry> {
  const entries = file && existsSync(file) ? read<Entry>(file) : []
  return {
    entries,
    add(entry) {
      if (file) appendFileSync(file, `${JSON.stringify(entry)}\n`)
      entries.push(entry)
    },
  }
}
