import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'

export interface Bundle {
  kB: number
  /** By the heaviest library that it holds: pdfmake, the S3 client, or neither. */
  kind: 'pdf' | 'files' | 'table'
}

export const TARGET_KB = 500

/** Those that miss the target, for a file format's library or every feature's store, are kept from growing. */
const OVER_TARGET_KB: Record<string, number> = {
  articles: 540,
  families: 570,
  imports: 650,
  privacy: 690,
  statements: 680,
}
const PDF_KB = 1330

export const budgetOf = (name: string, kind: Bundle['kind']): number =>
  kind === 'pdf' ? PDF_KB : (OVER_TARGET_KB[name] ?? TARGET_KB)

export async function weigh(folder: string): Promise<Bundle> {
  const code = await readFile(join(folder, 'index.mjs'))
  const prints = existsSync(join(folder, 'node_modules/pdfmake'))
  return { kB: code.length / 1000, kind: prints ? 'pdf' : code.includes('"S3Client"') ? 'files' : 'table' }
}
