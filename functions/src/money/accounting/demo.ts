import { png, upload } from '#local/files'
import { transact } from '#platform/writes'
import type { Cast } from '#server/people/cast'
import { seedPastMemberships } from '#server/season/memberships/demo'
import { CATEGORY_IDS, type Means } from '#shared/money/accounting/accounting-rules'
import { suggestPeriod } from '#shared/money/accounting/periods'
import { parisDate } from '#shared/platform/format'
import { seasonOf } from '#shared/platform/season'
import { toEntry } from './double-entry'
import { fecText, startImport } from './fec/fixtures'
import { moveFec } from './fec/tasks'
import type { Facts } from './model'
import { readStatement, toClosing } from './statement'
import * as store from './store'

type Row = [monthDay: string, categoryId: string, description: string, euros: number, means?: Means]

/** A season's money: incomes are positive. */
const SEASON: Row[] = [
  ['09-01', 'cat_insurance', 'Assurance multirisque', -186.4, 'direct-debit'],
  ['09-08', CATEGORY_IDS.fees, 'Cotisations du forum des associations', 4320, 'cash'],
  ['09-12', 'cat_shuttles', '60 tubes de volants plumes', -1374, 'card'],
  ['09-24', CATEGORY_IDS.fees, 'Cotisations par virement', 3185],
  ['10-05', 'cat_federation', 'Licences et affiliation', -3862.5],
  ['10-14', CATEGORY_IDS.tournament, 'Engagement de trois équipes en interclubs', -285],
  ['10-27', CATEGORY_IDS.services, 'Stage jeunes de la Toussaint', 540],
  ['11-06', 'cat_coaching', 'Entraînements, premier trimestre', -960],
  ['11-18', 'cat_sponsors', 'Partenariat Boulangerie du Smash', 500],
  ['11-22', 'cat_bar', 'Buvette des interclubs', 214.5, 'cash'],
  ['12-03', 'cat_grants', 'Subvention de la ville de Plumeville', 1200],
  ['12-16', 'cat_receptions', 'Goûter de Noël des jeunes', -87.35, 'cash'],
  ['01-10', 'cat_hall', 'Location du gymnase', -720],
  ['02-09', 'cat_coaching', 'Entraînements, deuxième trimestre', -960],
  ['03-15', 'cat_tournament_income', 'Tournoi de printemps', 2180],
  ['03-16', 'cat_publicity', 'Lots du tournoi', -640, 'card'],
  ['04-11', 'cat_shuttles', '40 tubes de volants plumes', -916, 'card'],
  ['05-12', 'cat_coaching', 'Entraînements, troisième trimestre', -960],
  ['06-20', 'cat_receptions', 'Barbecue de fin de saison', -243.8, 'card'],
  ['07-02', 'cat_bank_fees', 'Tenue de compte', -54, 'direct-debit'],
]

function seasonFacts(year: number, scale: number): Facts[] {
  const entries = SEASON.map(([monthDay, categoryId, description, euros, means = 'transfer']): Facts => {
    const date = `${monthDay < '09' ? year + 1 : year}-${monthDay}`
    const amountCents = Math.round(Math.abs(euros) * scale * 100)
    return { kind: euros > 0 ? 'income' : 'expense', date, categoryId, description, amountCents, means }
  })
  const amountCents = Math.round(4320 * scale * 100)
  const deposit = { date: `${year}-09-19`, description: 'Dépôt des espèces du forum', amountCents }
  return [...entries, { ...deposit, kind: 'transfer', accountId: 'cash', toAccountId: 'bank' }]
}

/** The season before the club took up Volant, as its accountant handed it over. */
function accountantsFec(year: number): string {
  const [bank, cash] = ['512100 Compte courant', '531000 Caisse']
  // prettier-ignore
  return fecText([
    ['AN', `${year}-09-01`, 'À-nouveaux', [bank, 4600_00], [cash, 85_00], ['106800 Réserves', -4685_00]],
    ['BQ', `${year}-09-20`, 'Adhésions de la rentrée', [bank, 6400_00], ['756000 Cotisations', -6250_00], ['754110 Dons', -150_00]],
    ['BQ', `${year}-10-06`, 'Licences et affiliation', ['628100 Licences', 3120_00], [bank, -3120_00]],
    ['BQ', `${year}-11-14`, 'Volants et filets', ['606800 Volants', 1830_00], ['606300 Matériel', 129_40], [bank, -1959_40]],
    ['BQ', `${year + 1}-01-12`, 'Location du gymnase', ['613200 Locations', 680_00], [bank, -680_00]],
  ])
}

/** Closed without its mail. */
async function close(id: string, closedAt: string): Promise<void> {
  const ledger = await store.readLedger()
  const period = store.periodIn(ledger, id)
  await transact([
    store.replacePeriod(period, { isClosed: true, closedAt }),
    store.insertClosing(toClosing(await readStatement(ledger, period))),
  ])
}

export const rank = 70

/** An imported season and the last one, both closed, and this one so far. Written in bulk, to start quickly. */
export async function seed(cast: Cast): Promise<void> {
  const { treasurer } = cast
  const now = new Date()
  const today = parisDate(now)
  const year = seasonOf(today)
  const { id } = await treasurer.call('POST /api/accounting/periods', { body: suggestPeriod(`${year - 1}-09-01`, []) })
  const imported = await startImport(treasurer, accountantsFec(year - 2))
  await moveFec(imported.fecImport?.id ?? '')
  await close(imported.id, `${year - 1}-09-01T10:00:00.000Z`)

  const ledger = await store.readLedger()
  const facts = [...seasonFacts(year - 1, 0.9), ...seasonFacts(year, 1)].filter(({ date }) => date <= today)
  await transact(facts.map((each) => store.insertEntry(toEntry(ledger, each, now))))
  await seedPastMemberships(cast)
  await close(id, `${year}-09-01T10:00:00.000Z`)

  const tillRoll = png(120, 200, (x, y) => (y % 20 > 15 && x > 12 && x < 108 ? 0x52625b : 0xffffff))
  await treasurer.call('POST /api/accounting/entries', {
    body: {
      date: today,
      type: 'expense',
      categoryId: CATEGORY_IDS.equipment,
      description: 'Deux filets de rechange',
      amountCents: 7980,
      means: 'card',
      uploadId: await upload(treasurer, 'receipt', tillRoll),
    },
  })
}
