import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, test as base } from '@playwright/test'
import { npmStart } from '#testing/process'
import { button, fill, navigate, signUp, submitSignIn } from './support/screens'

/** The real command, on a data folder that outlives it. */
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  app: async ({}, use) => {
    const VOLANT_DATA = await mkdtemp(join(tmpdir(), 'volant-'))
    let running = npmStart({ PORT: '0', VOLANT_DATA })
    const url = await running.ready
    const stop = () => (running.signal('SIGINT'), running.ended)
    const restart = async () => {
      await stop()
      running = npmStart({ PORT: new URL(url).port, VOLANT_DATA })
      await running.ready
    }
    await use({ url, restart })
    await stop()
    await rm(VOLANT_DATA, { recursive: true })
  },
  baseURL: ({ app }, use) => use(app.url),
})

test('a newcomer signs up, confirms, signs in and books, and is still booked after a restart @once', async ({
  page,
  app,
}) => {
  await signUp(page, 'zoe@example.org')
  await expect(page.getByRole('heading', { name: 'Vérifiez votre email' })).toBeVisible()

  await page.goto('/_mail')
  await expect(page.getByText('Confirmez votre adresse email – Badminton Club de Plumeville')).toBeVisible()
  await page.getByRole('link', { name: 'Confirmer mon adresse' }).click()
  await expect(page.getByText('Votre adresse est confirmée.')).toBeVisible()
  await submitSignIn(page, 'zoe@example.org', 'mot de passe')
  await expect(page).toHaveURL('/dashboard')

  await navigate(page, 'Calendrier')
  await fill(page, { 'Rechercher un événement': 'soiree' })
  await page.getByRole('link', { name: 'Soirée blackminton' }).click()
  await expect(page.getByRole('heading', { level: 1, name: 'Soirée blackminton' })).toBeVisible()
  await button(page, "S'inscrire").click()
  await fill(page, { 'Commentaire (facultatif)': 'Ma première séance !' })
  await button(page, "Confirmer l'inscription").click()
  const entry = page.getByRole('list', { name: 'Participants' }).getByRole('listitem').filter({ hasText: 'Zoé Cœur' })
  await expect(entry).toContainText('Ma première séance !')

  await app.restart()
  await page.reload()
  await expect(entry).toContainText('Ma première séance !')
})
