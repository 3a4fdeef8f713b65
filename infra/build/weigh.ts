import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'

export interface Bundle {
  kB: number
  /** By the heaviest library that it holds: pdfmake, the S3 client, or neither. */
  kind: 'pdf' | 'files' | 'table'
}

export const TARGET_KB = 500

/** Those that miss the target are kept from growing. */
const BY_KIND: Record<Bundle['kind'], number> = { table: TARGET_KB, files: 760, pdf: 1550 }
/** These also hold the whole contract, every feature's store, or a file format's library. */
const BY_NAME: Record<string, number> = {
  audit: 600,
  openapi: 550,
  transfers: 550,
  sessions: 680,
  imports: 860,
  privacy: 880,
  statements: 950,
}

export const budgetOf = (name: string, kind: Bundle['kind']): number => BY_NAME[name] ?? BY_KIND[kind]

export async function weigh(folder: string): Promise<Bundle> {
  const code = await readFile(join(folder, 'index.mjs'))
  const prints = existsSync(join(folder, 'node_modules/pdfmake'))
  return { kB: code.length / 1000, kind: prints ? 'pdf' : code.includes('"S3Client"') ? 'files' : 'table' }
}
