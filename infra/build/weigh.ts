import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'

export interface Bundle {
  kB: number
  /** By the heaviest library that it holds: pdfmake, the S3 client, or neither. */
  kind: 'pdf' | 'files' | 'table'
}

export async function weigh(folder: string): Promise<Bundle> {
  const code = await readFile(join(folder, 'index.mjs'))
  const prints = existsSync(join(folder, 'node_modules/pdfmake'))
  return { kB: code.length / 1000, kind: prints ? 'pdf' : code.includes('"S3Client"') ? 'files' : 'table' }
}
