import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { build } from 'esbuild'
import { functionNames } from '../definitions/functions'
import { BUILD, handlerPath, ROOT } from './paths'

/** The folder that holds one `<name>/index.mjs` per Lambda, SDK included so that AWS runs the tested version. */
export async function buildFunctions(): Promise<string> {
  const outdir = join(BUILD, 'functions')
  await rm(outdir, { recursive: true, force: true })
  await build({
    absWorkingDir: ROOT,
    entryPoints: functionNames.map((name) => ({ in: handlerPath(name), out: `${name}/index` })),
    outdir,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    minify: true,
    // Stack traces in the logs stay readable.
    keepNames: true,
    legalComments: 'none',
    platform: 'node',
    target: 'node24',
    format: 'esm',
    // The SDK's ES build shakes to a smaller bundle; what stays CommonJS needs a `require`.
    mainFields: ['module', 'main'],
    banner: {
      js: "import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);",
    },
    logLevel: 'warning',
  })
  return outdir
}
