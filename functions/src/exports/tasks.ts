import type { FeatureTasks } from '#core/outbox'
import { getSettings } from '#core/settings'
import { parisDate } from '#shared/format'
import { covers } from '#shared/periods'
import { addDays } from '#shared/time'
import { readLedger } from '../accounting/store'
import { packVolume } from './archive'
import { sendBooks, type Occasion } from './mailing'

declare module '#core/outbox' {
  interface Tasks {
    'send-books': { periodId: string; occasion: Occasion }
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
