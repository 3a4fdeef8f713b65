import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'

export const source = (path: string): string => fileURLToPath(new URL(`../src/${path}`, import.meta.url))

/** A script that shares no chunk with the app. */
export async function standalone(path: string, constants: Record<string, unknown> = {}): Promise<string> {
  const define = Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]))
  const { outputFiles } = await build({ entryPoints: [source(path)], bundle: true, minify: true, write: false, define })
  return outputFiles[0]?.text ?? ''
}
