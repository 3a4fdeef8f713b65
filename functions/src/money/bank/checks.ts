import { mend, unchanged, unindexed, type Checks, type Finding, type Snapshot } from '#platform/checks'
import { movementOn } from '../accounting/matched'
import type { EntryRecord } from '../accounting/model'
import { entryOf } from '../accounting/posted'
import { leftOf, sightingsOf, type BankLine, type Import } from './model'
import { importKey, lineKey, markEntry } from './store'

/** A line's links are the fact; its status and the marks on entries follow them. */
function* matches(club: Snapshot): Iterable<Finding> {
  for (const line of club.all<BankLine>('bank-line')) {
    const { id, accountId, links } = line
    const isMatched = links.length > 0 && leftOf(line) === 0
    if (isMatched !== (line.status === 'matched')) {
      const repair = [mend(line, { status: isMatched ? 'matched' : 'unmatched' })]
      yield { about: line, problem: `is ${line.status}, with ${leftOf(line)} cents left to match`, repair }
    }
    for (const { entryId, amountCents } of links) {
      const entry = entryOf(club, entryId)
      const mark = entry?.bankLines?.[accountId]
      if (!entry || movementOn(entry, accountId) !== amountCents)
        yield { about: line, problem: `is matched with ${entryId}, which does not move ${amountCents} cents` }
      else if (!mark)
        yield {
          about: entry,
          problem: `is not marked as matched with ${id}`,
          repair: [markEntry(entry, accountId, id), unchanged(line, line)],
        }
      else if (mark !== id) yield { about: line, problem: `is matched with ${entryId}, which names ${mark}` }
    }
  }

  for (const about of club.all<EntryRecord>('entry'))
    for (const [accountId, lineId] of Object.entries(about.bankLines ?? {})) {
      const line = club.at<BankLine>(lineKey(lineId))
      if (line?.links.some(({ entryId }) => entryId === about.id)) continue
      const repair = [markEntry(about, accountId, undefined), unchanged(lineKey(lineId), line)]
      yield { about, problem: `names ${lineId}, which is not matched with it`, repair }
    }
}

function* statements(club: Snapshot): Iterable<Finding> {
  for (const about of club.all<BankLine>('bank-line'))
    for (const { importId } of sightingsOf(about))
      if (!club.at(importKey(importId))) yield { about, problem: `comes from ${importId}, which does not exist` }

  for (const about of club.all<Import>('bank-import')) {
    const added = club.where<BankLine>('bank-line', 'importId', about.id).length
    const problem = `added ${about.added} lines, and has ${added}`
    if (added > about.added) yield { about, problem, repair: [mend(about, { added })] }
    if (added < about.added) yield { about, problem: `${problem}: remove it, then import it again` }
  }
}

export const checks: Checks = {
  entities: unindexed('bank-line', 'bank-import', 'bank-lines-guard', 'bank-balance', 'bank-columns'),
  checks: { matches, statements },
}
