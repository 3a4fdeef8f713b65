import { readFile } from 'node:fs/promises'
import { readSheet } from 'read-excel-file/node'
import { createTeam } from '#server/site/articles/fixtures'
import { button, field, signInAt } from './support/screens'
import { expect, test } from './support/test'

test('a list searches without accents, sorts, pages, keeps all that in its URL, and exports what it shows', async ({
  page,
  club,
}, { project }) => {
  const prefix = `Élan ${project.name}`
  const teams = []
  for (let n = 1; n <= 22; n++)
    teams.push(await createTeam(club.admin, { name: `${prefix} ${n}`, description: '=2+3' }))
  await signInAt(page, 'admin@example.org', '/admin/teams')
  const names = page.locator('tbody td:first-child')

  await page.getByRole('searchbox').pressSequentially(`ELAN ${project.name}`)
  await expect(page.getByText('22 résultats')).toBeVisible()
  if (project.name === 'phone') await field(page, 'Trier par').selectOption('-name')
  else
    await expect(async () => {
      await button(page, 'Nom').click()
      await expect(page).toHaveURL(/sort=-name/, { timeout: 1000 })
    }).toPass()
  await button(page, 'Page suivante').click()
  await expect(names).toHaveText([`${prefix} 2`, `${prefix} 1`])
  await page.reload()
  await expect(names).toHaveText([`${prefix} 2`, `${prefix} 1`])
  await expect(page.getByRole('searchbox')).toHaveValue(`ELAN ${project.name}`)

  async function exported(format) {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, `Exporter la liste en ${format}`).click(),
    ])
    return readFile(await download.path())
  }
  const lines = (await exported('CSV')).toString().split('\r\n')
  expect([lines.length, lines[1]]).toEqual([24, `${prefix} 22;Régional 1;'=2+3`])
  const rows = await readSheet(await exported('XLSX'))
  expect([rows.length, rows[1]]).toEqual([23, [`${prefix} 22`, 'Régional 1', '=2+3']])

  for (const { id } of teams) await club.admin.call('DELETE /api/teams/{id}', { params: { id } })
})
