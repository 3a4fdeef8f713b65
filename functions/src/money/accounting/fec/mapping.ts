// Where each account of a FEC goes. Income stays income and expenses stay expenses, so no choice changes the result.
import { invalid } from '#platform/errors'
import { groupBy } from '#platform/lists'
import { unreadable } from '#platform/sheets/model'
import type { Write } from '#platform/writes'
import type { MoneyAccount } from '#shared/money/accounting/accounting'
import { BOOK_LIMITS, CATEGORY_IDS, TAKEN_OVER } from '#shared/money/accounting/accounting-rules'
import type { FecAccount, FecInput, FecPreview } from '#shared/money/accounting/fec'
import { fold } from '#shared/platform/format'
import { saveAccount, saveCategory } from '../headings'
import type { Chart, Ledger } from '../model'
import { putAccount, putCategory } from '../store'
import { balanceOf, type FecLine } from './read'

type Group = FecAccount['group']
type Unplaced = Omit<FecAccount, 'targetId'>
interface Heading {
  id: string
  name: string
  number: string
}

const NEW = 'new'
/** They are created in the transaction that starts the import. */
const MAX_NEW = 80
const MAX_ACCOUNTS = 1000
const FALLBACKS = { income: 'cat_other_income', expense: CATEGORY_IDS.otherExpense }

function groupOf(number: string): Group {
  if (/^[67]/.test(number)) return number.startsWith('7') ? 'income' : 'expense'
  return /^5[0-4]/.test(number) ? 'money' : 'other'
}

function kindOf(number: string): MoneyAccount['kind'] {
  if (/^5[34]/.test(number)) return 'cash'
  if (/^511[38]/.test(number)) return 'vouchers'
  return /^511(2|0*$)/.test(number) ? 'cheques' : 'bank'
}

const inUse = <Each extends { archived: boolean }>(all: Each[]): Each[] => all.filter(({ archived }) => !archived)

export function choicesOf({ categories, accounts }: Chart): FecPreview['choices'] {
  const ofType = (side: Group): Heading[] => inUse(categories).filter(({ type }) => type === side)
  const created = { id: NEW, name: 'Nouvelle catégorie de ce nom' }
  const rest = [...Object.entries(TAKEN_OVER).map(([id, name]) => ({ id, name })), { id: 'reserves', name: 'Réserves' }]
  return {
    income: [...ofType('income'), created],
    expense: [...ofType('expense'), created],
    money: [...inUse(accounts), { id: NEW, name: 'Nouveau compte de ce nom' }, ...rest],
    other: [...rest, ...inUse(accounts)],
  }
}

/** Numbers are padded with zeros, to any length: 7560 is 756000. */
const stem = (number: string): string => number.replace(/0+$/, '').padEnd(3, '0')

const namesake = (headings: Heading[], { name, number }: Unplaced): Heading | undefined =>
  headings.find((each) => [name, `${name} (${number})`].some((text) => fold(text) === fold(each.name)))

/** By its name, or else the nearest above it in the chart of accounts. */
function categoryFor(categories: Heading[], account: Unplaced): Heading | undefined {
  const above = categories.filter(({ number }) => stem(account.number).startsWith(stem(number)))
  return namesake(categories, account) ?? above.toSorted((a, b) => b.number.localeCompare(a.number))[0]
}

function restFor({ number, balanceCents }: Unplaced): keyof typeof TAKEN_OVER | 'reserves' {
  if (/^[23]/.test(number)) return 'pastAssets'
  if (/^(1[5-7]|40)/.test(number)) return 'pastDebts'
  if (!/^[45]/.test(number)) return 'reserves'
  return /^(41|49|5)/.test(number) || balanceCents > 0 ? 'pastReceivables' : 'pastDebts'
}

/** Two accounts of the file never share a money account. The busiest of a kind takes the one that payments go to. */
function moneyAccountsFor(chart: Chart, accounts: Unplaced[]): Map<Unplaced, string> {
  const found = new Map<Unplaced, string>()
  const place = (pick: (free: MoneyAccount[], account: Unplaced) => Heading | undefined): void => {
    for (const account of accounts.filter((each) => !found.has(each))) {
      const free = inUse(chart.accounts).filter(({ id }) => ![...found.values()].includes(id))
      const id = pick(free, account)?.id
      if (id) found.set(account, id)
    }
  }
  place(namesake)
  // Investments and card payments in transit are no current account.
  place((free, { number }) => free.find(({ id }) => id === kindOf(number) && (id !== 'bank' || /^51[24]/.test(number))))
  return found
}

/** The file's accounts by number, each with the place proposed for it. */
export function proposeMapping(chart: Chart, lines: FecLine[]): FecAccount[] {
  const byNumber = [...groupBy(lines, ({ number }) => [number])].toSorted(([, a], [, b]) => b.length - a.length)
  if (byNumber.length > MAX_ACCOUNTS) throw unreadable(`Un FEC est limité à ${MAX_ACCOUNTS} comptes.`)
  const accounts = byNumber.map(([number, own]): Unplaced => {
    const name = own.find(({ accountName }) => accountName)?.accountName ?? `Compte ${number}`
    return { number, name, group: groupOf(number), balanceCents: balanceOf(own) }
  })
  const money = moneyAccountsFor(
    chart,
    accounts.filter(({ group }) => group === 'money'),
  )
  let room = Math.min(MAX_NEW - BOOK_LIMITS.accounts, BOOK_LIMITS.categories - chart.categories.length)

  const targetOf = (account: Unplaced): string => {
    const { group } = account
    if (group === 'other') return restFor(account)
    if (group === 'money') return money.get(account) ?? NEW
    const categories = inUse(chart.categories).filter(({ type }) => type === group)
    return categoryFor(categories, account)?.id ?? (room-- > 0 ? NEW : FALLBACKS[group])
  }
  return accounts
    .map((account) => ({ ...account, targetId: targetOf(account) }))
    .toSorted((a, b) => a.number.localeCompare(b.number))
}

/** A name or a number that is taken gives way to one that is not. */
function create(ledger: Ledger, { group, number, name: given }: FecAccount): [Ledger, Write, string] {
  const others = group === 'money' ? ledger.accounts : ledger.categories
  const name = others.some((each) => fold(each.name) === fold(given)) ? `${given} (${number})` : given
  if (group === 'income' || group === 'expense') {
    const padded = stem(number).padEnd(6, '0')
    const isFree = /^\d{6}$/.test(padded) && others.every((each) => each.number !== padded)
    const [, category] = saveCategory(ledger, { name, type: group, number: isFree ? padded : null, archived: false })
    return [{ ...ledger, categories: [...ledger.categories, category] }, putCategory(category), category.id]
  }
  const [, account] = saveAccount(ledger, { name, kind: kindOf(number), archived: false })
  return [{ ...ledger, accounts: [...ledger.accounts, account] }, putAccount(account), account.id]
}

export interface Mapped {
  /** With the categories and accounts that `writes` add. They go with `reshape`. */
  chart: Chart
  writes: Write[]
  targets: Map<string, string>
}

export function applyMapping(before: Ledger, accounts: FecAccount[], mapping: FecInput['mapping']): Mapped {
  const choices = choicesOf(before)
  const targets = new Map(accounts.map(({ number, targetId }) => [number, targetId]))
  for (const { number, targetId } of mapping) {
    const account = accounts.find((each) => each.number === number)
    if (!account) throw invalid({ mapping: `Le compte ${number} n'est pas dans ce fichier` })
    if (targetId !== account.targetId && !choices[account.group].some(({ id }) => id === targetId))
      throw invalid({ mapping: `Le compte ${number} ne peut pas aller à cet endroit : choisissez-en un autre` })
    targets.set(number, targetId)
  }
  const missing = accounts.filter(({ number }) => targets.get(number) === NEW)
  if (missing.length > MAX_NEW)
    throw invalid({ mapping: `Un import crée au plus ${MAX_NEW} catégories et comptes : regroupez-en quelques-uns` })

  let ledger = before
  const writes = missing.map((account) => {
    const [after, write, id] = create(ledger, account)
    ledger = after
    targets.set(account.number, id)
    return write
  })
  return { chart: ledger, writes, targets }
}
