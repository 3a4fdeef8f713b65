import type { MoneyAccount } from '#shared/money/accounting/accounting'
import type { Ledger } from '../accounting/model'
import type { Reading } from './model'
import { daysOf, findTwins } from './overlap'
import { listImportsAround, listLines } from './store'

/** One format pads a number with zeros, and another adds the branch's. */
export const isSameNumber = (one: string, other: string): boolean =>
  one.includes(other.replace(/^0+/, '')) || other.includes(one.replace(/^0+/, ''))

async function byNumber({ id, name }: MoneyAccount, { lines, accountNumber }: Reading): Promise<string | undefined> {
  if (!accountNumber) return undefined
  const known = (await listImportsAround(id, daysOf(lines))).flatMap((file) => file.accountNumber ?? [])
  if (known.length === 0 || known.some((number) => isSameNumber(number, accountNumber))) return undefined
  return `Ce fichier vient du compte n° ${accountNumber}, et les autres relevés de « ${name} » du n° ${known[0]}.`
}

// Two accounts may each pay the same bank fee on the same day: one line proves nothing.
async function byLines({ id, name }: MoneyAccount, reading: Reading): Promise<string | undefined> {
  const { lines } = reading
  const known = findTwins(reading, await listLines(id, daysOf(lines))).filter((twin) => twin?.isSame).length
  return known > 1 && known >= lines.length / 2 ? `Ce fichier répète des lignes du compte « ${name} ».` : undefined
}

/** Why a file seems to be another account's. Only a warning: a club may change banks, and keep its account's name. */
export async function doubtAbout(ledger: Ledger, account: MoneyAccount, reading: Reading): Promise<string | undefined> {
  if (reading.lines.length === 0) return undefined
  const others = ledger.accounts.filter(({ id, kind }) => kind === 'bank' && id !== account.id)
  const doubts = await Promise.all([byNumber(account, reading), ...others.map((other) => byLines(other, reading))])
  return doubts.find(Boolean)
}
