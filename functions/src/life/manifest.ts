import { POSTING_WRITES } from '#money/manifest'
import type { DueOwner } from '#money/public'
import type { Holdings } from '#people/public'
import type { Checks } from '#platform/checks'
import { COMMIT_WRITES, type Definitions, type Modules } from '#platform/definition'
import type { FeatureTasks } from '#platform/outbox'
import type { Seating } from '#season/public'
import { agendaRoutes } from '#shared/life/events/agenda'
import { eventRoutes } from '#shared/life/events/events'
import { keyholderRoutes } from '#shared/life/events/keyholders'
import { seanceRoutes } from '#shared/life/events/seances'
import { shiftRoutes } from '#shared/life/events/shifts'
import { attendanceRoutes } from '#shared/life/groups/attendance'
import { groupRoutes } from '#shared/life/groups/groups'
import { announcementRoutes } from '#shared/life/messages/announcements'
import { nightRoutes } from '#shared/life/play/night'
import { tournamentRoutes } from '#shared/life/play/tournaments/tournaments'
import { messageRoutes } from '#shared/life/messages/messages'
import { carRoutes } from '#shared/life/teams/cars'
import { fixtureImportRoutes } from '#shared/life/teams/imports'
import { lineupRoutes } from '#shared/life/teams/lineups'
import { resultRoutes } from '#shared/life/teams/results'
import { ruleRoutes } from '#shared/life/teams/rules'
import { teamRoutes } from '#shared/life/teams/teams'

export const functions = () =>
  ({
    events: {
      routes: [eventRoutes, seanceRoutes, agendaRoutes, keyholderRoutes, shiftRoutes],
      readsTable: true,
      writes: [
        'EVENT#*',
        'HOLIDAYS',
        'FEED#*',
        'KEYHOLDERS',
        'CLUB',
        'ALLOWANCE#*',
        'DUE#*',
        'ABSENCES#*',
        'OUTBOX#*',
        ...COMMIT_WRITES,
      ],
      forTasks: { writes: ['EVENT#*', 'FEED#*', 'REMINDER#*', 'KEYHOLDERS', 'DUE#*', ...POSTING_WRITES] },
    },
    groups: {
      routes: [groupRoutes, attendanceRoutes],
      readsTable: true,
      writes: ['EVENT#*', 'CLUB', 'ROSTERS', 'ABSENCES#*', 'OUTBOX#*', ...COMMIT_WRITES],
      forTasks: { writes: ['EVENT#*', 'CLUB', 'ROSTERS', 'ABSENCES#*'] },
    },
    teams: {
      routes: [teamRoutes, lineupRoutes, ruleRoutes, carRoutes, resultRoutes, fixtureImportRoutes],
      readsTable: true,
      writes: ['TEAM#*', 'DIVISION#*', 'EVENT#*', 'CLUB', 'OUTBOX#*', ...COMMIT_WRITES],
      never: ['UpdateItem'],
      forTasks: { writes: ['TEAM#*', 'EVENT#*'] },
    },
    play: {
      routes: [nightRoutes, tournamentRoutes],
      readsTable: true,
      writes: ['NIGHTS', 'MARK#*', 'EVENT#*', ...COMMIT_WRITES],
      forTasks: { writes: ['NIGHTS', 'MARK#*', 'EVENT#*'] },
    },
    messages: {
      routes: [messageRoutes, announcementRoutes],
      readsTable: true,
      writes: ['ANNOUNCEMENT#*', 'INBOX#*', 'QUOTA#*', 'OUTBOX#*', ...COMMIT_WRITES],
      readsFiles: ['uploads', 'attachments'],
      writesFiles: ['attachments'],
      deletesFiles: ['attachments'],
      forTasks: { writes: ['ANNOUNCEMENT#*', 'INBOX#*'], readsFiles: ['attachments'], deletesFiles: ['attachments'] },
    },
  }) as const satisfies Definitions

export const tasks: Modules<{ tasks: FeatureTasks }> = [
  () => import('./events/tidy'),
  () => import('./events/settling'),
  () => import('./events/agenda/tasks'),
  () => import('./events/keys/tasks'),
  () => import('./events/seances/closures'),
  () => import('./groups/tasks'),
  () => import('./groups/seating'),
  () => import('./teams/lineups/tasks'),
  () => import('./messages/sending'),
]

export const holdings: Modules<{ holdings: Holdings }> = [
  () => import('./events/agenda/store'),
  () => import('./groups/attendance/holdings'),
  () => import('./groups/members/holdings'),
  () => import('./events/holdings'),
  () => import('./events/keys/holdings'),
  () => import('./events/shifts/holdings'),
  () => import('./teams/lineups/holdings'),
  () => import('./messages/holdings'),
  () => import('./play/night/holdings'),
  () => import('./play/tournaments/holdings'),
]

export const checks: Modules<{ checks: Checks }> = [
  () => import('./events/checks'),
  () => import('./events/agenda/checks'),
  () => import('./events/keys/checks'),
  () => import('./events/shifts/checks'),
  () => import('./groups/attendance/checks'),
  () => import('./groups/members/checks'),
  () => import('./teams/lineups/checks'),
  () => import('./play/night/checks'),
  () => import('./play/tournaments/checks'),
  () => import('./messages/checks'),
]

export const owners: Modules<{ owner: DueOwner }> = [() => import('./events/dues')]

export const seating = (): Promise<{ seating: Seating }> => import('./groups/seating')
