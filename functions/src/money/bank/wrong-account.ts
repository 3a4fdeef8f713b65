import type { MoneyAccount } from '#shared/money/accounting/accounting'
import { addDays } from '#shared/platform/time'
import type { Ledger } from '../accounting/model'
import type { Reading } from './model'
import { daysOf, newLines } from './overlap'
import { listImports, listLines } from './store'

/** How far from a file's days other files still say whose account it is. */
const MARGIN_DAYS = 400

/** One format pads a number with zeros, and another adds the branch's. */
const isSameNumber = (one: string, other: string): boolean =>
  one.includes(other.replace(/^0+/, '')) || other.includes(one.replace(/^0+/, ''))

async function byNumber({ id, name }: MoneyAccount, { lines, accountNumber }: Reading): Promise<string | undefined> {
  if (!accountNumber) return undefined
  const { startDate, endDate } = daysOf(lines)
  const around = { startDate: addDays(startDate, -MARGIN_DAYS), endDate: addDays(endDate, MARGIN_DAYS) }
  const known = (await listImports(id, around)).flatMap((file) => file.accountNumber ?? [])
  if (known.length === 0 || known.some((number) => isSameNumber(number, accountNumber))) return undefined
  return `Ce fichier vient du compte n° ${accountNumber}, et les autres relevés de « ${name} » du n° ${known[0]}.`
}

// Two accounts may each pay the same bank fee on the same day: one line proves nothing.
async function byLines({ id, name }: MoneyAccount, { lines, layout }: Reading): Promise<string | undefined> {
  const known = lines.length - newLines(lines, layout, await listLines(id, daysOf(lines))).length
  return known > 1 && known >= lines.length / 2 ? `Ce fichier répète des lignes du compte « ${name} ».` : undefined
}

/** Why a file seems to be another account's. Only a warning: a club may change banks, and keep its account's name. */
export async function doubtAbout(ledger: Ledger, account: MoneyAccount, reading: Reading): Promise<string | undefined> {
  if (reading.lines.length === 0) return undefined
  const others = ledger.accounts.filter(({ id, kind }) => kind === 'bank' && id !== account.id)
  const doubts = await Promise.all([byNumber(account, reading), ...others.map((other) => byLines(other, reading))])
  return doubts.find(Boolean)
}
