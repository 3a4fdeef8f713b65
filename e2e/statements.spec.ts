import { readFile } from 'node:fs/promises'
import iconv from 'iconv-lite'
import { createEntry, createPeriod, readBooks } from '#server/money/accounting/fixtures'
import { pdfText } from '#testing/pdf'
import { button, expectSound, field, fill, navigate, signInAt } from './support/screens'
import { expect, test } from './support/test'

const row = (page, name) => page.getByRole('row', { name })
const figure = (page, label) => page.locator('.bank-figures > div', { hasText: label }).locator('dd')

async function chooseFile(page, name, lines) {
  await button(page, 'Importer un relevé').click()
  const buffer = iconv.encode(lines.join('\r\n'), 'cp1252')
  await field(page, 'Fichier de la banque').setInputFiles({ name, mimeType: 'text/csv', buffer })
}

async function confirm(page, name) {
  await button(page.getByRole('dialog'), name).click()
  await expect(page.getByRole('dialog')).toBeHidden()
}

// The demo's closed season leaves no room for a year to close.
test.use({ emptyClub: 'statements' })

test('a statement says what it leaves out, and waits for a word if it contradicts itself', async ({ page, club }) => {
  await signInAt(page, club.admin.email, '/admin/bank')
  await chooseFile(page, 'mars.csv', [
    'Date;Libellé;Montant;Sens;Frais;État;Solde',
    '02/03/1990;VIR MAIRIE;100,00;C;;Terminé;100,00',
    '03/03/1990;CB FILETS;20,00;D;0,50;Terminé;70,00',
    '04/03/1990;CB HOTEL;80,00;D;;Annulé;',
  ])
  const dialog = page.getByRole('dialog')
  await expect(dialog).toContainText(/Ce relevé se contredit.*70,00.*79,50.*Ligne 4 : Opération annulée.*Frais : CB/)
  await expect(button(dialog, 'Importer')).toBeDisabled()
  await dialog.getByRole('checkbox', { name: /quand même/ }).check()
  await expect(button(dialog, 'Importer')).toBeEnabled()
  await expectSound(page, 'bank-contradiction')
  await button(dialog, 'Changer les colonnes').click()
  await expect(field(dialog, 'Sens, débit ou crédit (facultatif)')).toHaveValue('3')
})

test('a year runs from cheques to a matched statement to its closing @once', async ({ page, club }) => {
  const year = 1991
  const period = await createPeriod(club.admin, year)
  await club.admin.call('PUT /api/accounting/periods/{id}/opening-balances/{accountId}', {
    params: { id: period.id, accountId: 'bank' },
    body: { amountCents: 1000_00 },
  })
  const record = (monthDay, changes) => createEntry(club.admin, period, { date: `${year}-${monthDay}`, ...changes })
  await record('09-10', { means: 'cheque', cheque: { drawer: 'Odile Amorti' }, amountCents: 120_00 })
  await record('09-11', { means: 'cheque', cheque: { drawer: 'Gaspard Lob' }, amountCents: 95_50 })
  await record('09-16', { type: 'expense', description: 'Volants de la rentrée', amountCents: 230_00 })
  await record('10-01', { type: 'expense', description: 'Filet', amountCents: 40_00 })
  await record('10-01', { type: 'expense', description: 'Poteaux', amountCents: 60_00 })
  const dialog = page.getByRole('dialog')

  await test.step('closing points at the cheques, which go on a slip', async () => {
    await signInAt(
      page,
      (await club.person({ roles: ['treasurer'] })).email,
      `/admin/accounting/periods?close=${period.id}`,
    )
    await expect(dialog).toContainText('2 chèques restent à remettre en banque')
    await dialog.getByRole('link', { name: 'Voir les chèques' }).click()
    for (const name of ['Odile Amorti', 'Gaspard Lob']) await page.getByRole('checkbox', { name }).check()
    await button(page, 'Créer le bordereau').click()
    await fill(dialog, { 'Date de la remise': `${year}-09-15` })
    await button(dialog, 'Valider la remise').click()
    const [slip] = await Promise.all([
      page.waitForEvent('download'),
      button(dialog, 'Télécharger le bordereau').click(),
    ])
    expect(await pdfText(await readFile(await slip.path()))).toContain('215,50')
    await confirm(page, 'Fermer')
  })

  await test.step("the bank's file is imported, and its sure lines matched in one click", async () => {
    await navigate(page, 'Relevés bancaires')
    await expect(button(page, 'Importer un relevé')).toBeVisible()
    await expectSound(page, 'bank-empty')
    await chooseFile(page, 'septembre.csv', [
      'Date;Date de valeur;Débit;Crédit;Libellé;Solde',
      `17/09/${year};17/09/${year};;215,50;REM CHQ N°8842;1215,50`,
      `18/09/${year};18/09/${year};-230,00;;CB VOLANTS & CIE;985,50`,
      `31/09/${year};31/09/${year};-1,00;;JOUR DE TROP;`,
      `30/09/${year};30/09/${year};-4,50;;FRAIS RELEVÉ 09;981,00`,
    ])
    await expect(dialog).toContainText('3 nouvelles lignes')
    await expect(dialog).toContainText(`Ligne 4 : La date « 31/09/${year} »`)
    await expectSound(page, 'bank-import')
    await confirm(page, 'Importer')
    await expect(field(page, 'Période comptable')).toHaveValue(period.id)
    await expect(figure(page, 'Écart')).toHaveText('-4,50 €')
    await expectSound(page, 'bank-proposals')
    await page.getByPlaceholder('Rechercher un libellé').fill('VOLANTS')
    await expect(button(page, 'Accepter la proposition sûre')).toBeVisible()
    await page.getByPlaceholder('Rechercher un libellé').clear()
    await button(page, 'Accepter les 2 propositions sûres').click()
    await expect(row(page, /REM CHQ/)).toContainText(/Rapprochée.*2 chèques/)

    await button(page, "Saisir l'écriture de FRAIS RELEVÉ 09").click()
    await fill(dialog, { Catégorie: 'Frais bancaires' })
    await expectSound(page, 'bank-entry')
    await confirm(page, 'Enregistrer')
    await expect(figure(page, 'Écart')).toHaveText('0,00 €')
  })

  await test.step('an overlapping file of an unknown layout adds only its new lines', async () => {
    await chooseFile(page, 'octobre.csv', [
      'Quand,Quoi,Combien',
      `${year}-09-30,FRAIS RELEVÉ 09,-4.5`,
      `${year}-10-02,CB <b>SPORT</b>,-100`,
      `${year}-10-31,FRAIS RELEVÉ 10,-4.5`,
    ])
    await fill(dialog, { Date: `Quand : ${year}-09-30`, Libellé: 'Quoi : FRAIS RELEVÉ 09', Montant: 'Combien : -4.5' })
    await expectSound(page, 'bank-columns')
    await button(dialog, 'Lire avec ces colonnes').click()
    await expect(dialog).toContainText('2 nouvelles lignes, 1 déjà importée')
    await confirm(page, 'Importer')
    await page.getByRole('link', { name: 'Fichiers' }).click()
    await expect(page.getByRole('main')).toContainText('JOUR DE TROP')
    await expectSound(page, 'bank-files')
    await page.getByRole('link', { name: 'Écritures sans ligne' }).click()
    await expect(row(page, /Poteaux/)).toContainText('-60,00')
  })

  await test.step('closing points at the lines left, which are matched by hand', async () => {
    await page.goto(`/admin/accounting/periods?close=${period.id}`)
    await expect(dialog).toContainText('2 lignes de relevé restent à rapprocher.')
    await dialog.getByRole('link', { name: 'Voir les relevés' }).click()
    await button(page, 'Rapprocher CB <b>SPORT</b>').click()
    await dialog.getByRole('checkbox', { name: /^Filet/ }).check()
    await expect(dialog).toContainText('Reste à trouver : -60,00')
    await expect(button(dialog, 'Rapprocher')).toBeDisabled()
    await dialog.getByRole('checkbox', { name: /^Poteaux/ }).check()
    await expectSound(page, 'bank-match')
    await confirm(page, 'Rapprocher')

    await button(page, 'Annuler le rapprochement de CB VOLANTS & CIE').click()
    await confirm(page, 'Défaire')
    await button(page, 'Accepter la proposition pour CB VOLANTS & CIE').click()
    await button(page, 'Écarter FRAIS RELEVÉ 10').click()
    await button(page, 'Reprendre FRAIS RELEVÉ 10').click()
    await button(page, "Saisir l'écriture de FRAIS RELEVÉ 10").click()
    await expect(field(dialog, 'Catégorie')).toHaveValue('cat_bank_fees')
    await confirm(page, 'Enregistrer')
    await expect(page.getByText('Tout est rapproché.')).toBeVisible()

    await button(page, 'Saisir le solde').click()
    await fill(dialog, { 'Au soir du': `${year}-12-31`, 'Solde (€)': '876,50' })
    await confirm(page, 'Enregistrer')
    await expect(figure(page, 'En comptabilité')).toHaveText('876,50 €')
    await expect(figure(page, 'Écart')).toHaveText('0,00 €')
  })

  await test.step("nothing is loose, and the next year opens with the bank's balance", async () => {
    await page.goto(`/admin/accounting/periods?close=${period.id}`)
    await expectSound(page, 'bank-closing')
    await confirm(page, 'Clôturer')
    await expect(row(page, new RegExp(period.name))).toContainText('Clôturée')

    const next = await createPeriod(club.admin, year + 1)
    const { balances } = (await readBooks(club.admin, next)).summary
    await club.admin.call('DELETE /api/accounting/periods/{id}', { params: next })
    const openings = Object.fromEntries(balances.map(({ id, openingCents }) => [id, openingCents]))
    expect(openings).toMatchObject({ bank: 876_50, cheques: 0 })
  })
})

test('a lookalike is asked about, and a deposit takes the cheques that wait', async ({ page, club }, { project }) => {
  const year = project.name === 'phone' ? 2041 : 2042
  const period = await createPeriod(club.admin, year)
  const cheque = (drawer, amountCents) =>
    createEntry(club.admin, period, { means: 'cheque', cheque: { drawer }, amountCents })
  await cheque('Irène Smash', 120_01)
  await cheque('Basile Drive', 95_52)
  const dialog = page.getByRole('dialog')
  await signInAt(page, (await club.person({ roles: ['treasurer'] })).email, `/admin/bank?period=${period.id}`)
  await chooseFile(page, 'janvier.csv', [
    'Date;Libellé;Montant',
    `05/01/${year};VIR DUPONT;80,00`,
    `05/01/${year};REM CHQ 77;215,53`,
  ])
  await confirm(page, 'Importer')

  const line = (amount, name) => `<STMTTRN><DTPOSTED>${year}0105<TRNAMT>${amount}<NAME>${name}</STMTTRN>`
  await chooseFile(page, 'janvier.ofx', ['<OFX>', line(80, 'VIR MARTIN'), line(215.53, 'REM CHQ 77'), '</OFX>'])
  await expect(dialog).toContainText('1 nouvelle ligne, 1 déjà importée')
  await expectSound(page, 'bank-lookalikes')
  await dialog.getByRole('checkbox', { name: /^VIR MARTIN.*VIR DUPONT/ }).uncheck()
  await expect(dialog).toContainText('Aucune nouvelle ligne')
  await dialog.getByRole('checkbox', { name: /^VIR MARTIN/ }).check()
  await confirm(page, 'Importer')

  await expect(row(page, /REM CHQ 77/)).toContainText('2 chèques en attente pour ce montant')
  await button(page, "Saisir l'écriture de REM CHQ 77").click()
  await button(dialog, 'Aucun de ces chèques').click()
  await button(dialog, 'Choisir des chèques en attente').click()
  await expect(dialog.getByRole('checkbox', { name: /^Irène Smash/ })).toBeChecked()
  await expectSound(page, 'bank-deposit')
  await confirm(page, 'Créer le bordereau')
  await expect(row(page, /REM CHQ 77/)).toContainText(/Rapprochée.*2 chèques/)

  await page.getByRole('link', { name: 'Fichiers' }).click()
  await button(page, 'Retirer janvier.csv').click()
  await confirm(page, 'Retirer')
  await page.getByRole('link', { name: 'Lignes', exact: true }).click()
  await expect(page.getByText('1 ligne à rapprocher, sur 2.')).toBeVisible()
})
