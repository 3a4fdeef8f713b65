import { ownedByMembers } from '#people/public'
import { leftTo, mend, unchanged, unindexed, type Checks, type Finding, type Snapshot } from '#platform/checks'
import { checkSeries } from '../../accounting/series'
import type { Claim } from '../store'
import { saveTransfer, type Transfer } from './store'

function* transfers(club: Snapshot): Iterable<Finding> {
  for (const claim of club.all<Claim>('claim')) {
    if (!claim.transfer) continue
    const [about] = club.where<Transfer>('transfer', 'id', claim.transfer.id)
    if (!about) yield { about: claim, problem: `is in ${claim.transfer.id}, which does not exist` }
    else if (!about.claimIds.includes(claim.id)) {
      const repair = [mend(about, { claimIds: [...about.claimIds, claim.id] }), unchanged(claim, claim)]
      yield { about, problem: `does not list ${claim.id}, which it pays`, repair }
    }
  }

  for (const about of club.all<Transfer>('transfer'))
    if (about.work)
      yield {
        about,
        problem: 'has claims left to go through',
        ...leftTo(club, { kind: 'advance-transfer', transferId: about.id }),
      }
}

export const checks: Checks = {
  entities: { transfer: saveTransfer, ...unindexed('iban', 'club-bank') },
  checks: {
    transfers,
    'transfer-numbers': (club) => checkSeries(club, 'VIR', club.all<Transfer>('transfer')),
    ibans: ownedByMembers('iban'),
  },
}
