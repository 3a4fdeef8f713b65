import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { allRoutes } from '#server/office/contract'
import { like } from '../../../infra/permissions/iam'

const page = readFileSync(new URL('../../../docs/access.md', import.meta.url), 'utf8')
const [header, , ...rows] = /^\| What.*(\n\|.*)+/m
  .exec(page)[0]
  .split('\n')
  .map((line) =>
    line
      .split('|')
      .slice(2, -1)
      .map((cell) => cell.trim()),
  )
const callers = header.slice(0, -1).map((name) => name.toLowerCase())
const routes = allRoutes.filter(({ access }) => access !== 'public')

const fits = (key, pattern) => like(key.replace(' /api', ' '), /^[A-Z]/.test(pattern) ? pattern : `* ${pattern}`)
const rowOf = (key) =>
  rows.find((row) =>
    row
      .at(-1)
      .split(/`\s*`?/)
      .some((pattern) => pattern && fits(key, pattern)),
  )

function admitted(access) {
  if (Array.isArray(access)) return callers.filter((caller) => access.includes(caller))
  return access === 'member' ? callers.filter((caller) => caller !== 'newcomer') : callers
}

test("the manual's table of who sees what says of each route what the contract says", () => {
  const documented = routes.map(({ key }) => [key, rowOf(key) && callers.filter((_, column) => rowOf(key)[column])])

  expect(documented).toEqual(routes.map(({ key, access }) => [key, admitted(access)]))
  expect(rows.filter((row) => !routes.some(({ key }) => rowOf(key) === row))).toEqual([])
})
