import { conflict, notFound } from '#platform/errors'
import { chunks } from '#platform/lists'
import type { Write } from '#platform/writes'
import type { Means } from '#shared/money/accounting/accounting-rules'
import { DUE_LIMITS } from '#shared/money/dues/dues-rules'
import { sum } from '#shared/platform/money'
import { movementOn } from '../accounting/matched'
import type { EntryRecord, Ledger } from '../accounting/model'
import type { Landing } from '../accounting/posting'
import { getEntriesAt } from '../accounting/store'
import { reimburseAll } from '../claims/decisions'
import { getClaims, type Claim } from '../claims/store'
import { book } from '../dues/books'
import { owedCents, type Due } from '../dues/model'
import { tell, type DueOwner } from '../dues/owners'
import { shareOut } from '../dues/paying'
import { findDues } from '../dues/store'
import { bookingDay } from './accounts'
import { meansOf } from './labels'
import { leftOf, type BankLine, type Link } from './model'
import { findCancelled } from './reversals'
import { markEntry } from './store'

/** As many as fit in a transaction, beside the line and the audit line. */
const AT_ONCE = { entries: 90, claims: 30 }

interface Targets {
  entries: EntryRecord[]
  claims: Claim[]
  dues: Due[]
}

export interface Step {
  links: Link[]
  writes: Write[]
}

/** An entry's id does not tell its period: those nearest to the day are asked first. */
export async function findEntries({ periods }: Ledger, ids: string[], day: string): Promise<EntryRecord[]> {
  const distance = ({ startDate }: { startDate: string }): number => Math.abs(Date.parse(startDate) - Date.parse(day))
  const found: EntryRecord[] = []
  for (const pair of chunks(
    periods.toSorted((a, b) => distance(a) - distance(b)),
    2,
  )) {
    const missing = ids.filter((id) => !found.some((entry) => entry.id === id))
    found.push(...(await getEntriesAt(pair.flatMap((period) => missing.map((id) => ({ id, periodId: period.id }))))))
  }
  return found
}

export async function readTargets(ledger: Ledger, line: BankLine, ids: string[]): Promise<Targets> {
  const of = (prefix: string): string[] => ids.filter((id) => id.startsWith(prefix))
  const [entries, claimsById, found] = await Promise.all([
    findEntries(ledger, of('ent_'), line.date),
    getClaims(of('clm_')),
    findDues(ids.filter((id) => !/^(ent|clm)_/.test(id))),
  ])
  const claims = [...claimsById.values()]
  const dues = found.toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
  if (entries.length + claims.length + dues.length < ids.length)
    throw notFound("L'écriture, la facture ou la note de frais choisie n'existe plus.")

  for (const entry of entries) {
    if (entry.kind === 'opening' || movementOn(entry, line.accountId) === 0)
      throw conflict('other_account', `« ${entry.description} » n'est pas une opération de ce compte.`)
    if (entry.bankLines?.[line.accountId])
      throw conflict('entry_matched', `« ${entry.description} » est déjà rapprochée d'une autre ligne.`)
  }
  const cancelled = await findCancelled(ledger, entries, line.accountId)
  if (cancelled)
    throw conflict('payment_cancelled', `« ${cancelled.description} » a été annulé : ce paiement ne se rapproche plus.`)
  const settled = dues.find((due) => owedCents(due) <= 0)
  if (settled) throw conflict('nothing_due', `« ${settled.label} » n'attend pas de paiement.`)
  const claim = claims.find(({ status }) => status !== 'approved')
  if (claim) throw conflict('nothing_due', `La note de frais « ${claim.description} » n'attend pas de remboursement.`)
  return { entries, claims, dues }
}

const settling = ({ id, payment }: Claim, amountCents: number): Link[] =>
  payment?.entryId ? [{ entryId: payment.entryId, amountCents, settledId: id }] : []

/** Cash, and a cheque received, would go to another account than the bank. */
function meansThroughBank({ label, amountCents }: BankLine): Means {
  const means = meansOf(label)
  return means === 'card' || (means === 'cheque' && amountCents < 0) ? means : 'transfer'
}

export const latest = (...days: (string | undefined)[]): string => days.filter(Boolean).toSorted().at(-1) as string

/** One payment, of all that they owe or of what is left of the line. */
async function payDues(
  owners: DueOwner[],
  ledger: Ledger,
  line: BankLine,
  dues: Due[],
  through: Landing & { means: Means },
  now: Date,
): Promise<Step> {
  const [date, amountCents] = [bookingDay(ledger, line.date), Math.min(leftOf(line), sum(dues.map(owedCents)))]
  const [shares = []] = shareOut(dues, [{ amountCents }])
  const booked = await book({ date, dues, payments: [{ date, amountCents, shares, ...through }] }, now)
  const links = booked.payments.map(({ id }) => ({ entryId: id, amountCents, dueIds: dues.map((due) => due.id) }))
  return { links, writes: await tell(owners, booked) }
}

/** As much of a match as one transaction holds. Dues come last, to take what is left. */
export async function nextStep(
  owners: DueOwner[],
  ledger: Ledger,
  line: BankLine,
  { entries, claims, dues }: Targets,
  now: Date,
): Promise<Step> {
  const through = { means: meansThroughBank(line), accountId: line.accountId, bankLines: { [line.accountId]: line.id } }
  if (entries.length + claims.length === 0)
    return payDues(owners, ledger, line, dues.slice(0, DUE_LIMITS.atOnce), through, now)
  if (claims.length > 0) {
    const some = claims.slice(0, AT_ONCE.claims)
    const paidOn = latest(line.date, ...some.map(({ decision }) => decision?.entryDate))
    const { claims: repaid, writes } = await reimburseAll(some, { paidOn, ...through }, now)
    return { links: repaid.flatMap((claim) => settling(claim, -claim.amountCents)), writes }
  }
  const some = entries.slice(0, AT_ONCE.entries)
  return {
    links: some.map((entry) => ({ entryId: entry.id, amountCents: movementOn(entry, line.accountId) })),
    writes: some.map((entry) => markEntry(entry, line.accountId, line.id)),
  }
}
