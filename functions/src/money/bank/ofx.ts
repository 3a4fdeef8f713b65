import { decodeHTMLStrict } from 'entities/decode'
import { groupBy } from '#platform/lists'
import type { LineFault } from '#shared/money/bank/statements'
import { amountIn, checkCurrency, dayIn, Unreadable } from './cells'
import { withSigns, type Written } from './direction'
import { joinLabel } from './labels'
import type { Balance, Reading } from './model'
import { isSummaryLabel, NO_MOVEMENT, whyUnsettled } from './words'

interface Aggregate {
  line: number
  isPending?: boolean
  fields: Record<string, string | undefined>
}

interface Account {
  number: string
  currency?: string
  transactions: Aggregate[]
  balance?: Aggregate
}

export const isOfx = (text: string): boolean => /^\s*OFXHEADER|<OFX[\s>]/i.test(text.slice(0, 2000))

/** Banks name Latin-9 when they mean it. They also write `1252` or `ASCII` above UTF-8, so those tell nothing. */
export const encodingsNamedBy = (bytes: Uint8Array): string[] | undefined =>
  /(?:CHARSET:|encoding=["'])[\w -]*8859-15/i.test(String(Buffer.from(bytes.subarray(0, 400))))
    ? ['utf-8', 'utf-16', 'iso8859-15']
    : undefined

const decode = (text: string): string =>
  (/^\s*<!\[CDATA\[(.*)\]\]>\s*$/s.exec(text)?.[1] ?? decodeHTMLStrict(text)).trim()

const TAG = /<(\/?)([A-Za-z][\w.]*)(?:\s[^<>]*)?\/?>/g

/**
 * Version 1 leaves its values' tags open and version 2 closes them, so only opening tags count. The OFX libraries
 * give no line numbers, and refuse a whole file for one empty tag.
 */
function accountsIn(text: string): Account[] {
  const accounts: Account[] = []
  const tags = [...text.matchAll(TAG)]
  let open: Aggregate | undefined
  let isConverted = false
  let [line, counted] = [1, 0]
  for (const [rank, { 0: whole, 1: slash, 2: tag = '', index }] of tags.entries()) {
    line += text.slice(counted, index).split('\n').length - 1
    counted = index
    const name = tag.toUpperCase()
    if (slash) {
      if (['STMTTRN', 'STMTTRNP', 'BANKTRANLIST', 'LEDGERBAL'].includes(name)) open = undefined
      continue
    }
    if (name.endsWith('STMTRS') || accounts.length === 0) accounts.push({ number: '', transactions: [] })
    const account = accounts.at(-1) as Account
    const value = decode(text.slice(index + whole.length, tags[rank + 1]?.index))
    if (name === 'STMTTRN') account.transactions.push((open = { line, fields: {} }))
    else if (name === 'STMTTRNP') account.transactions.push((open = { line, fields: {}, isPending: true }))
    else if (name === 'LEDGERBAL') account.balance = open = { line, fields: {} }
    else if (name.endsWith('CURRENCY')) isConverted = name === 'ORIGCURRENCY'
    else if (name === 'CURSYM' && isConverted) continue
    else if (open) open.fields[name] ??= value
    else if (name === 'CURDEF') account.currency = value
    else if (name === 'ACCTID') account.number = value
  }
  return accounts
}

const dayOf = (stamp = ''): string => dayIn(stamp.replace(/^(\d{4})(\d\d)(\d\d).*/s, '$1-$2-$3'))

// OFX has no thousands separator, so `12.500` is twelve and a half.
const centsOf = (amount = ''): number => amountIn(amount.replace(/([.,]\d\d)0+$/, '$1'))

function movementOf({ line, fields }: Aggregate, { currency }: Account): Written {
  const label = joinLabel([fields.NAME, fields.MEMO, fields.CHECKNUM?.replace(/^0+$/, '')])
  checkCurrency(fields.CURSYM ?? currency)
  const bankId = fields.FITID?.slice(0, 255) || undefined
  return {
    line,
    date: dayOf(fields.DTPOSTED),
    amountCents: centsOf(fields.TRNAMT),
    label,
    type: fields.TRNTYPE,
    bankId,
  }
}

function balanceOf({ balance, currency }: Account): Balance | undefined {
  try {
    checkCurrency(currency)
    return { date: dayOf(balance?.fields.DTASOF), amountCents: centsOf(balance?.fields.BALAMT) }
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error
  }
}

/** Reads the lines of every account in the file, or those of one. */
export function readOfx(text: string, accountNumber?: string): Reading {
  const all = accountsIn(text).filter(({ transactions }) => transactions.length > 0)
  const accounts = all.filter(({ number }) => accountNumber === undefined || number === accountNumber)
  const [written, leftOut, faults]: [Written[], LineFault[], LineFault[]] = [[], [], []]
  for (const account of accounts)
    for (const transaction of account.transactions)
      try {
        const { line, isPending, fields } = transaction
        const isSummary = isSummaryLabel(joinLabel([fields.NAME, fields.MEMO]))
        const why = isPending ? whyUnsettled('pending') : isSummary && NO_MOVEMENT
        if (why) leftOut.push(new Unreadable(why).at(line, fields.NAME))
        else written.push(movementOf(transaction, account))
      } catch (error) {
        if (!(error instanceof Unreadable)) throw error
        faults.push(error.at(transaction.line, transaction.fields.NAME))
      }
  const { rows, notes, contradictions, ...signed } = withSigns(written)
  const errors = [...faults, ...signed.errors].sort((a, b) => a.line - b.line)
  if (!/<\/OFX>/i.test(text))
    errors.push({
      line: text.trimEnd().split('\n').length,
      message: "Le fichier s'arrête avant sa fin : téléchargez-le à nouveau.",
    })

  const [only] = accounts.length === 1 ? accounts : []
  const accountNumbers = [...new Set(all.map(({ number }) => number))]
  const number = only?.number.slice(0, 40) || undefined
  // An id that two lines share tells nothing.
  const ids = rows.map(({ bankId }) => bankId)
  const uses = groupBy(ids, (id) => [id])
  const proofs = ids.map((id) => (uses.get(id)?.length === 1 ? { bankId: id } : {}))
  return {
    lines: rows.map(({ date, amountCents, label }) => ({ date, amountCents, label })),
    proofs,
    errors,
    leftOut,
    notes,
    contradictions,
    balance: only && balanceOf(only),
    layout: 'ofx',
    accountNumbers,
    accountNumber: number,
  }
}
