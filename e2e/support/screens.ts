import { expect, type Locator, type Page } from '@playwright/test'
import { DEMO_PASSWORD } from '#local/client'
import { storedSession } from './session'

export { expectSound } from './sound'

export const button = (scope: Page | Locator, name: string | RegExp) => scope.getByRole('button', { name, exact: true })
export const field = (scope: Page | Locator, label: string) => scope.getByLabel(label, { exact: true })

/** Fills fields by their labels; a list takes the label of its option. */
export async function fill(scope: Page | Locator, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) {
    const control = field(scope, label)
    if (await control.evaluate((element) => element.tagName === 'SELECT')) await control.selectOption({ label: value })
    else await control.fill(value)
  }
}

/** Gives every text that an element takes from now on, however briefly. */
export async function watchText(target: Locator) {
  const seen = await target.evaluateHandle((element) => {
    const texts = []
    const observer = new MutationObserver(() => texts.push(element.textContent.replace(/\s/g, ' ')))
    observer.observe(element, { subtree: true, childList: true, characterData: true })
    return texts
  })
  return () => seen.jsonValue()
}

export async function submitSignIn(page: Page, email: string, password = DEMO_PASSWORD) {
  await fill(page, { Email: email, 'Mot de passe': password })
  await button(page, 'Se connecter').click()
}

/** Opens a screen with the tokens that the sign-in form would have left in the tab. */
export async function signInAt(page: Page, email: string, path = '/dashboard') {
  const script = await page.addInitScript(
    (entries) => {
      for (const [key, value] of entries) sessionStorage.setItem(key, value)
    },
    await storedSession(email),
  )
  await page.goto(path)
  await script.dispose()
  await page.locator('h1').first().waitFor({ state: 'attached' })
}

/** Follows a link of the navigation, unfolding it first on a phone. A tab of the back-office is reached through its entry. */
export async function navigate(page: Page, name: string) {
  const menu = button(page, 'Menu')
  const entry = page.locator(`#menu a[title*="${name}"]`)
  const link = page.locator('#menu').getByRole('link', { name, exact: true }).or(entry)
  // The address changes before the screen does, so the first menu to unfold may be the previous screen's.
  await expect(async () => {
    if ((await menu.isVisible()) && !(await link.isVisible())) await menu.click({ timeout: 2000 })
    const tabs = (await link.getAttribute('title', { timeout: 2000 }))?.split(', ') ?? []
    await link.click({ timeout: 2000 })
    if (tabs.indexOf(name) > 0)
      await page.locator('.entry-tabs').getByRole('link', { name, exact: true }).click({ timeout: 2000 })
  }).toPass({ timeout: 30_000 })
}

/** Opens a member's page from the back-office's search box. */
export async function findPerson(page: Page, name: string) {
  await page.getByRole('combobox', { name: 'Trouver une personne' }).fill(name)
  await page.getByRole('listbox').getByRole('option', { name }).click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name)
}

export async function signUp(page: Page, email: string, password = 'mot de passe') {
  await page.goto('/register')
  await fill(page, {
    Prénom: 'Zoé',
    Nom: 'Cœur',
    Email: email,
    'Mot de passe': password,
    'Confirmer le mot de passe': password,
  })
  await button(page, 'Suivant').click()
  await fill(page, { Jour: '1', Mois: 'janvier', Année: '1990', Genre: 'Femme', Téléphone: '06 39 98 00 01' })
  await fill(page, { Adresse: '1 rue du Filet', 'Code postal': '67999', Ville: 'Plumeville' })
  await page.getByRole('checkbox').check()
  await button(page, 'Créer mon compte').click()
}
