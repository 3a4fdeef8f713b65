import { openClub } from '#testing/club'
import { buildWeb } from '../infra/build/web'
import { measureBill } from './bill'
import { measureExport, measureImport } from './bulk'
import { fillClub, type BenchClub } from './club'
import { timed, type Figure, type Results } from './figure'
import { measureLists } from './lists'
import { measurePages } from './pages'
import { measureCalls, measureLatency } from './requests'
import { measureRush } from './rush'
import { measureScreens } from './screens'
import { measureSearch } from './search'

const [size, ...names] = process.argv.slice(2)
const members = Number(size)
const results: Results = { members, figures: [] }

const IN_A_BROWSER = { pages: measurePages, screens: measureScreens, lists: measureLists, search: measureSearch }
const MEASURES = {
  ...IN_A_BROWSER,
  calls: measureCalls,
  latency: measureLatency,
  export: measureExport,
  async bill(club: BenchClub): Promise<Figure[]> {
    const { totals, lines, spending } = await measureBill(club)
    Object.assign(results, { bill: lines, spending })
    return totals
  },
  rush: measureRush,
  import: measureImport,
}
export type MeasureName = keyof typeof MEASURES

async function step(name: string, work: () => Promise<unknown>): Promise<void> {
  console.error(`${members} members, ${name}: ${((await timed(work)) / 1000).toFixed(1)} s`)
}

const stack = await openClub({
  web: names.some((name) => name in IN_A_BROWSER) ? await buildWeb() : undefined,
})
try {
  let club: BenchClub
  const scale = members / 300
  await step('building', async () => (club = await fillClub(stack, { members, seasons: scale, entries: 500 * scale })))
  for (const name of names as MeasureName[])
    await step(name, async () => results.figures.push(...(await MEASURES[name](club))))
} finally {
  await stack.close()
}
process.send?.(results, () => process.exit())
