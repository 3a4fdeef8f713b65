import { expect, test, vi } from 'vitest'
import { openClub } from '#testing/club'
import { exported } from '../../reports/fixtures'
import { readBooks } from '../fixtures'
import { startImport } from './fixtures'

async function figuresOf(admin, period) {
  const { entryCount, takenOver, balances, categories, ...figures } = (await readBooks(admin, period)).summary
  const named = (all) => Object.fromEntries(all.map(({ id, name, ...amounts }) => [name, amounts]))
  // A FEC has no line for an account that was never used.
  const used = balances.filter(({ openingCents, closingCents }) => openingCents !== 0 || closingCents !== 0)
  return { ...figures, balances: named(used), categories: named(categories) }
}

test("the demo's FECs give an empty club the same results and balances, latest year first", async ({
  onTestFinished,
}) => {
  const demo = await openClub({ demo: true })
  const { periods, period: current } = await readBooks(demo.admin)
  const years = []
  for (const period of periods.filter(({ startDate }) => startDate <= current.startDate))
    years.push({ file: await exported(demo.admin, period, 'fec'), figures: await figuresOf(demo.admin, period) })
  await demo.close()
  expect(years[0].figures.receivableCents).not.toBe(0)

  // The AWS clients keep the first stack's addresses.
  vi.resetModules()
  const club = await (await import('#testing/club')).openClub()
  onTestFinished(club.close)
  const imported = []
  for (const { file } of years) {
    imported.push(await startImport(club.admin, file))
    await club.stream.idle()
    const figures = await Promise.all(imported.map((period) => figuresOf(club.admin, period)))
    expect(figures).toEqual(years.slice(0, imported.length).map((year) => year.figures))
  }
  const { verifyClub } = await import('../../../../../infra/cli/verify/club')
  expect(await verifyClub()).toEqual([])
})
