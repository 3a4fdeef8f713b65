import { ESLint } from 'eslint'
import { expect, test } from 'vitest'

const eslint = new ESLint()
async function faults(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath })
  return messages.filter(({ ruleId }) => /direction|restricted-imports/.test(ruleId)).map(({ message }) => message)
}

test.each([
  ['functions/src/money/shop/a.ts', "import '#season/public'", 'money comes before season'],
  ['functions/src/money/shop/a.ts', "import '#shared/life/events/events'", 'money comes before life'],
  ['functions/src/platform/a.ts', "export const a = import('../people/public')", 'platform comes before people'],
  ['functions/src/life/teams/a.ts', "export * from '../../people/records'", 'through #people/public'],
  ['functions/src/life/teams/a.ts', "import '#server/people/records'", 'through #people/public'],
  ['functions/src/life/teams/a.ts', "import '#local/client'", 'never the local stack'],
  ['functions/src/people/a.ts', "export const task = { kind: 'file-invoice' }", 'a later domain'],
  ['functions/src/people/a.ts', "export const kind = a ? 'file-invoice' : 'mail'", 'a later domain'],
  ['functions/src/people/a.ts', "export type A = import('#life/public').A", 'people comes before life'],
  ['functions/src/people/a.ts', 'export const a = import(`#life/public`)', 'a plain string'],
  ['functions/src/misc/a.ts', '', 'misc is no domain'],
  ['shared/src/people/a.ts', "import '../money/shop/shop'", 'people comes before money'],
  ['web/src/features/money/shop/a.ts', "import '../bank/bank'", 'imports no other'],
  ['web/src/features/money/shop/a.ts', "import '#money/public'", 'A feature imports ui/'],
])('in %s, lint refuses `%s`', async (file, code, message) => {
  expect(await faults(file, code)).toContainEqual(expect.stringContaining(message))
})

test("a domain may use an earlier one's entrance and tasks, and its own features", async () => {
  const code = "import '#people/public'\nimport '../accounting/store'\nexport const task = { kind: 'notice' }"

  expect(await faults('functions/src/money/shop/a.ts', code)).toEqual([])
})
