import type { Checks, Finding, Snapshot } from '#platform/checks'
import type { Item } from '#platform/table'
import { sum } from '#shared/platform/money'
import { changeUnbanked, handsBack, heldIn, type Unbanked } from '../../accounting/cheques'
import type { EntryRecord } from '../../accounting/model'
import { checkPosted, entryOf, ledgerOf, reversalsOf, type Expected } from '../../accounting/posted'
import { checkSeries } from '../../accounting/series'
import { UNBANKED_KEY } from '../../accounting/store'
import { insertDeposit, type Deposit } from './store'

const standing = (club: Snapshot): (Deposit & Item)[] =>
  club.all<Deposit>('deposit').filter(({ isCancelled }) => !isCancelled)

const expectedOf = ({ isCancelled, entryId, totalCents }: Deposit): Expected[] =>
  isCancelled ? [] : [{ id: entryId, kind: 'transfer', amountCents: totalCents }]

function* slips(club: Snapshot): Iterable<Finding> {
  const banked = new Set<string>()
  for (const about of standing(club)) {
    const cents = sum(about.cheques.map(({ amountCents }) => amountCents))
    if (cents !== about.totalCents)
      yield { about, problem: `totals ${about.totalCents} cents, and its cheques ${cents}` }
    for (const { id, amountCents, bouncedOn } of about.cheques) {
      if (entryOf(club, id)?.amountCents !== amountCents)
        yield { about, problem: `holds ${id}, which is not in the books for ${amountCents} cents` }
      if (banked.has(id)) yield { about, problem: `holds ${id}, which is on another slip too` }
      if (Boolean(bouncedOn) !== reversalsOf(club, id).some(({ source }) => source?.id === about.id))
        yield { about, problem: `and the books disagree on whether ${id} bounced` }
      banked.add(id)
    }
  }
  yield* checkPosted(club, 'deposit', club.all<Deposit>('deposit'), expectedOf)
}

/** A cheque waits until it is on a slip that stands, or is handed back. */
function* unbanked(club: Snapshot): Iterable<Finding> {
  const ledger = ledgerOf(club)
  const entries = club.all<EntryRecord>('entry')
  const gone = new Set([
    ...standing(club).flatMap(({ cheques }) => cheques.map(({ id }) => id)),
    ...entries.map((entry) => handsBack(ledger, entry)),
  ])
  const waiting = entries.filter((entry) => heldIn(ledger, entry) && !gone.has(entry.id))
  const stored = club.at<Unbanked>(UNBANKED_KEY) ?? { entries: {} as Unbanked['entries'], version: 0 }
  const add = waiting.filter(({ id, periodId }) => stored.entries[id] !== periodId)
  const drop = Object.keys(stored.entries).filter((id) => !waiting.some((entry) => entry.id === id))
  if (add.length + drop.length === 0) return
  // With a slip lost or damaged, cheques that the bank has would wait again.
  const repair = [...slips(club)].length === 0 ? [changeUnbanked(stored, { add, drop })] : undefined
  yield { about: UNBANKED_KEY, problem: `lacks [${add.map(({ id }) => id)}], and wrongly lists [${drop}]`, repair }
}

export const checks: Checks = {
  entities: { deposit: insertDeposit },
  checks: { slips, unbanked, 'slip-numbers': (club) => checkSeries(club, 'REM', club.all<Deposit>('deposit')) },
}
