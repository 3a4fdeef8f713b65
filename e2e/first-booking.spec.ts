import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, test as base } from '@playwright/test'
import { npmStart } from '#testing/process'
import { button, expectSound, fill, navigate, signUp, submitSignIn } from './support/screens'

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

test('a newcomer signs up, confirms, books with no name in sight, and after a restart is accepted and sees the roster @once', async ({
  page,
  app,
}) => {
  await signUp(page, 'zoe@example.org')
  await expect(page.getByRole('heading', { name: 'Vérifiez votre email' })).toBeVisible()

  await page.goto('/_mail')
  await expect(page.getByText('Confirmez votre adresse email – Badminton Club de Plumeville')).toBeVisible()
  await page.getByRole('link', { name: 'Confirmer mon adresse' }).click()
  await fill(page, { 'Mot de passe': 'mot de passe', 'Confirmer le mot de passe': 'mot de passe' })
  await expectSound(page, 'confirm-by-link')
  await button(page, 'Confirmer mon adresse').click()
  await expect(page.getByText('Votre adresse est confirmée.')).toBeVisible()
  await submitSignIn(page, 'zoe@example.org', 'mot de passe')
  await expect(page.getByText('Pour découvrir le club')).toBeVisible()
  await expectSound(page, 'newcomer-dashboard')

  await page
    .getByRole('link', { name: /Mini Bad|Adolescents|Loisirs|Compétiteurs|Jeu Libre/ })
    .first()
    .click()
  await expect(page.getByText("ne sont montrés qu'aux membres")).toBeVisible()
  const eventUrl = page.url()
  await button(page, "S'inscrire").click()
  await fill(page, { 'Commentaire (facultatif)': 'Ma première séance !' })
  await button(page, "Confirmer l'inscription").click()
  await expect(page.getByText('Place réservée').first()).toBeVisible()
  await expect(page.getByRole('list', { name: 'Participants' })).toHaveCount(0)
  await expectSound(page, 'newcomer-event')
  await page.goto('/license')
  await expect(page.getByRole('link', { name: 'Rejoindre le club' })).toBeVisible()

  await app.restart()
  await page.goto('/logout')
  await submitSignIn(page, 'secretary@example.org')
  await navigate(page, 'Administration')
  await button(page, 'Accepter Zoé Cœur').click()
  await expect(button(page, 'Accepter Zoé Cœur')).toBeHidden()
  await page.goto('/logout')
  await submitSignIn(page, 'zoe@example.org', 'mot de passe')
  await expect(page.getByRole('heading', { name: 'Licence', exact: true })).toBeVisible()
  await page.goto(eventUrl)
  const entry = page.getByRole('list', { name: 'Participants' }).getByRole('listitem').filter({ hasText: 'Zoé Cœur' })
  await expect(entry).toContainText('Ma première séance !')
})
