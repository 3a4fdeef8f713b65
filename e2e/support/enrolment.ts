import type { Page } from '@playwright/test'
import { field, fill } from './screens'

/** The end of the enrolment form, in the demo club. */
export async function fillHousehold(page: Page, { hasChild = true } = {}) {
  const section = page.getByRole('region', { name: 'Vos coordonnées' })
  if (hasChild) await fill(section, { 'Prénom du responsable légal': 'Lise', 'Nom du responsable légal': 'Tamis' })
  await fill(section, {
    Téléphone: '06 39 98 44 01',
    Adresse: '9 rue du Lob',
    'Code postal': '67999',
    Ville: 'Plumeville',
    "Personne à prévenir en cas d'urgence": 'Papi Jo',
    'Son téléphone': '06 39 98 44 02',
  })
  await field(section, "J'accepte le règlement du club").check()
}
