import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import type { Plugin } from 'esbuild'
import { SINGLE_BYTE } from '#core/sheets/text'

const tables = createRequire(import.meta.url)('iconv-lite/encodings/sbcs-data-generated.js')
const tablesInUse = SINGLE_BYTE.map((name) => name.toLowerCase().replace(/\W/g, '')).map((name) => [name, tables[name]])

/** Modules that no function can need, each with what takes its place. */
const REPLACED: [path: RegExp, contents: string][] = [
  // Lambda gives credentials in the environment. The rest of the chain (SSO, profiles, STS) weighs 110 kB.
  [
    /@aws-sdk[\\/]credential-provider-node[\\/]dist-es[\\/]index\.js$/,
    "export { fromEnv as defaultProvider } from '@aws-sdk/credential-provider-env'",
  ],
  // Only S3 Select streams events.
  [
    /@smithy[\\/]core[\\/]dist-es[\\/]submodules[\\/]event-streams[\\/]index\.js$/,
    'export const resolveEventStreamSerdeConfig = (config) => config; export let eventStreamSerdeProvider',
  ],
  // The encodings that no reader chooses weigh 500 kB.
  [/iconv-lite[\\/]encodings[\\/](dbcs-data|dbcs-codec|utf7|utf32)\.js$/, 'module.exports = {}'],
  [
    /iconv-lite[\\/]encodings[\\/]sbcs-data-generated\.js$/,
    `module.exports = ${JSON.stringify(Object.fromEntries(tablesInUse))}`,
  ],
]

/**
 * An SDK client describes all its operations in one file, under computed keys, which esbuild will not drop in case
 * they have a side effect. With plain keys, only the operations in use are kept.
 */
function withPlainKeys(schemas: string): string {
  const constants = new Map(
    [...schemas.matchAll(/^const (_\w+) = ("[^"]*");$/gm)].map(([, name, text]) => [name, text]),
  )
  return schemas.replace(/\[(_\w+)\]:/g, (computed, name: string) =>
    constants.has(name) ? `${constants.get(name)}:` : computed,
  )
}

export const leaveOut: Plugin = {
  name: 'leave-out',
  setup(build) {
    for (const [filter, contents] of REPLACED) build.onLoad({ filter }, () => ({ contents }))
    build.onLoad({ filter: /@aws-sdk[\\/]client-[\w-]+[\\/]dist-es[\\/]schemas[\\/]/ }, async ({ path }) => ({
      contents: withPlainKeys(await readFile(path, 'utf8')),
    }))
  },
}
