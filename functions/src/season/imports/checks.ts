import { ownedByMembers } from '#people/public'
import { unindexed, type Checks, type Finding, type Snapshot } from '#platform/checks'
import type { Job } from './store'

function* imports(club: Snapshot): Iterable<Finding> {
  for (const about of club.all<Job>('import').filter(({ finishedAt }) => !finishedAt))
    yield club.awaits({ kind: 'import-members', importId: about.id })
      ? { about, problem: 'is under way', pending: 'import-members' }
      : { about, problem: 'stopped half-way: import the same file again' }
}

export const checks: Checks = {
  entities: unindexed('import', 'import-enrolment', 'erased'),
  checks: { imports, 'import-enrolments': ownedByMembers('import-enrolment') },
}
