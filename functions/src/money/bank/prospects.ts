import { getMembers } from '#people/public'
import type { DueView } from '#shared/money/dues/dues'
import { fullName, parisDate, plural } from '#shared/platform/format'
import { sum } from '#shared/platform/money'
import { movementOn } from '../accounting/matched'
import type { EntryRecord } from '../accounting/model'
import { openClaims, type Claim } from '../claims/store'
import { unpaidDues } from '../dues/store'
import { dueViews } from '../dues/views'
import type { Prospect } from './proposals'
import { isCancellation, isOpenOn, openReversals } from './reversals'

// What a bank line could stand for.

const titled = (description: string, party?: string): string =>
  party && !description.includes(party) ? `${description}, ${party}` : description

/** The books know a season's members as one: those whom a fee is for are named at the end of its description. */
const whoIn = ({ description, party }: EntryRecord): string | undefined =>
  party?.id.startsWith('season-') ? description.split(' : ').at(-1) : party?.name

export const entryLabel = (entry: EntryRecord): string => titled(entry.description, whoIn(entry))

// A bank's label is full of short numbers: one that is no longer than a year's could be met by chance.
const citable = (reference: string | null | undefined): string | undefined =>
  reference && reference.replace(/^0+/, '').length > 4 ? reference : undefined

/** A bank may show a transfer file as one line, or as one line per claim, so both are on offer. */
function withBatches<Each>(
  all: Each[],
  prospectOf: (each: Each) => Prospect,
  fileOf: (each: Each) => string | undefined,
): Prospect[] {
  const files = [...new Set(all.flatMap((each) => fileOf(each) ?? []))]
  const batches = files.flatMap((reference): Prospect[] => {
    const parts = all.filter((each) => fileOf(each) === reference).map(prospectOf)
    const [first] = parts
    if (!first || parts.length === 1) return []
    return [
      {
        id: `${first.id}_batch`,
        kind: 'transfer',
        ids: parts.map(({ id }) => id),
        date: parts.reduce((latest, { date }) => (date > latest ? date : latest), first.date),
        amountCents: sum(parts.map(({ amountCents }) => amountCents)),
        label: `${reference}, ${plural(parts.length, 'note')} de frais`,
        reference,
        isUnpaid: first.isUnpaid,
      },
    ]
  })
  return [...batches, ...all.map(prospectOf)]
}

export const fileOf = ({ kind, source }: EntryRecord): string | undefined =>
  kind === 'repayment' && source?.type === 'claim' ? source.reference : undefined

/** A payment that was cancelled never reached the bank, nor did one reversed on its own day. */
export const voidEntries = (entries: EntryRecord[], accountId: string): Set<string> =>
  new Set(
    openReversals(entries, accountId)
      .filter((pair) => isCancellation(pair) || pair[0].date === pair[1].date)
      .flatMap((pair) => pair.map(({ id }) => id)),
  )

/** The entries that move the account, and wait for their line. */
export function unmatchedEntries(entries: EntryRecord[], accountId: string): EntryRecord[] {
  const cancelled = voidEntries(entries, accountId)
  return entries.filter((entry) => isOpenOn(entry, accountId) && !cancelled.has(entry.id))
}

export const entryProspects = (entries: EntryRecord[], accountId: string): Prospect[] =>
  withBatches(
    entries,
    (entry) => ({
      id: entry.id,
      kind: entry.source?.type === 'deposit' && entry.kind === 'transfer' ? 'deposit' : 'entry',
      ids: [entry.id],
      date: entry.date,
      amountCents: movementOn(entry, accountId),
      label: entryLabel(entry),
      reference: fileOf(entry) ? undefined : citable(entry.cheque?.number ?? entry.source?.reference),
      party: whoIn(entry),
    }),
    fileOf,
  )

const dueProspect = ({ id, type, date, dueCents, label, name }: DueView, reference?: string): Prospect => ({
  id,
  kind: type,
  ids: [id],
  date,
  amountCents: dueCents,
  label: titled(label, name),
  reference,
  party: name,
  isUnpaid: true,
})

/** Dues that wait for their payment, and claims for their reimbursement. */
export async function unpaidProspects(): Promise<Prospect[]> {
  const [dues, claims] = await Promise.all([unpaidDues(), openClaims('approved')])
  const [members, views] = await Promise.all([getMembers(claims.map(({ memberId }) => memberId)), dueViews(dues)])
  const claimProspect = ({ id, memberId, amountCents, description, decision, submittedAt }: Claim): Prospect => {
    const member = members.get(memberId)
    const party = member && fullName(member)
    const date = decision?.entryDate ?? parisDate(submittedAt)
    const label = titled(description, party)
    return { id, kind: 'claim', ids: [id], date, amountCents: 0 - amountCents, label, party, isUnpaid: true }
  }
  return [
    ...views.map((view, index) => dueProspect(view, dues[index]?.source.reference)),
    ...withBatches(claims, claimProspect, ({ transfer }) => transfer?.reference),
  ]
}
