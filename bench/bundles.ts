import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { buildFunctions } from '../infra/build/functions'
import { weigh, type Bundle } from '../infra/build/weigh'
import { featureNames } from '../infra/definitions/functions'
import { percentile, type Figure } from './figure'

const RUNS = 5
const LOADER = 'const start = performance.now(); await import(process.argv[1]); console.log(performance.now() - start)'

/** In a new process, as on a cold start. */
async function loadTime(folder: string): Promise<number> {
  const bundle = pathToFileURL(join(folder, 'index.mjs')).href
  const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '--eval', LOADER, bundle], {
    env: { NODE_OPTIONS: '--enable-source-maps' },
  })
  return Number(stdout)
}

const KINDS: Record<Bundle['kind'], string> = {
  table: 'API bundles with no S3 client',
  files: 'API bundles with the S3 client',
  pdf: 'API bundles that print PDFs',
}

export async function measureBundles(): Promise<Figure[]> {
  const built = await buildFunctions()
  const bundles: (Bundle & { name: string; ms: number })[] = []
  for (const name of featureNames) {
    const folder = join(built, name)
    const times: number[] = []
    while (times.length < RUNS) times.push(await loadTime(folder))
    bundles.push({ ...(await weigh(folder)), name, ms: percentile(times, 50) })
  }

  return Object.entries(KINDS).flatMap(([kind, title]): Figure[] => {
    const group = bundles.filter((bundle) => bundle.kind === kind)
    const worst = (measure: 'kB' | 'ms'): Pick<Figure, 'value' | 'note'> => {
      const values = group.map((bundle) => bundle[measure])
      const value = Math.max(...values)
      const median = Math.round(percentile(values, 50))
      return { value, note: `${group[values.indexOf(value)]?.name}; median of ${group.length}: ${median}` }
    }
    return [
      { name: `${title}: largest`, ...worst('kB'), unit: 'kB' },
      { name: `${title}: slowest to load`, ...worst('ms'), unit: 'ms' },
    ]
  })
}
