import type { FeatureTasks } from '#platform/outbox'
import { getSettings } from '#platform/settings'
import { covers } from '#shared/money/accounting/periods'
import { parisDate } from '#shared/platform/format'
import { addDays } from '#shared/platform/time'
import { readLedger } from '../accounting/store'
import { packVolume } from './archive'
import { sendBooks } from './mailing'

declare module '#platform/outbox' {
  interface Tasks {
    'send-monthly-books': { lastDay: string }
    'pack-receipts': { archiveId: string; volume: number }
  }
}

/** Sends the period of the month that has just ended, unless closing it has already done so. */
async function sendMonthly(lastDay: string, taskId: string): Promise<void> {
  if (!(await getSettings()).monthlyExport) return
  const period = (await readLedger()).periods.find((each) => covers(each, lastDay))
  if (period && !period.isClosed) await sendBooks(period.id, 'monthly', taskId)
}

export const tasks: FeatureTasks = {
  runners: {
    'send-books': ({ periodId, occasion }, id) => sendBooks(periodId, occasion, id),
    'send-monthly-books': ({ lastDay }, id) => sendMonthly(lastDay, id),
    'pack-receipts': ({ archiveId, volume }) => packVolume(archiveId, volume),
  },
  scheduled(now) {
    const today = parisDate(now)
    if (!today.endsWith('-01')) return []
    return [{ occasion: today, task: { kind: 'send-monthly-books', lastDay: addDays(today, -1) } }]
  },
}
