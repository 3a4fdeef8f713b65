import { headingsOf, net, total } from '#money/public'
import type { Books } from './year'

type Side = Map<string, number>

/** Each side's amounts, by label. The two add up to the same, since every entry is balanced. */
export interface BalanceSheet {
  assets: Side
  liabilities: Side
}

const OWED_TO_CLUB = 'Reste à encaisser'
const OWED_BY_CLUB = 'Reste à payer'
/** Mostly the next season's fees, paid before it begins. */
const PAID_AHEAD = "Reçu d'avance"

export function balanceSheetOf({ chart, carried, entries, summary }: Books): BalanceSheet {
  const heading = headingsOf(chart)
  const lines = [...carried, ...entries.flatMap((entry) => entry.lines)]
  // The first digit of an account's number is its class: 1 for funds, 4 for third parties, 5 for money.
  const ofClass = (digit: string): typeof lines =>
    lines.filter(({ account }) => heading(account).number.startsWith(digit))

  const assets: Side = new Map()
  const liabilities: Side = new Map([
    ['Réserves', 0 - total(ofClass('1'))],
    ['Résultat de la période', summary.resultCents],
  ])
  const add = (side: Side, label: string, cents: number): unknown => side.set(label, (side.get(label) ?? 0) + cents)

  if (summary.assetCents !== 0) add(assets, heading('pastAssets').name, summary.assetCents)
  for (const { name, closingCents } of summary.balances)
    if (closingCents > 0) add(assets, name, closingCents)
    else if (closingCents < 0) add(liabilities, `Découvert : ${name}`, -closingCents)
  // What one person owes never hides what the club owes another.
  for (const { account, cents } of net(ofClass('4')))
    if (cents > 0) add(assets, OWED_TO_CLUB, cents)
    else add(liabilities, heading(account).number.startsWith('41') ? PAID_AHEAD : OWED_BY_CLUB, -cents)
  return { assets, liabilities }
}
