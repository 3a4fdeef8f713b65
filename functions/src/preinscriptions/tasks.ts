import type { FeatureTasks, Tasks } from '#core/outbox'
import { optimistically, transact } from '#core/writes'
import { findPreinscription, preinscriptionsFrom, savePreinscription } from './store'

declare module '#core/outbox' {
  interface Tasks {
    'readdress-preinscriptions': { from: string; to: string }
  }
}

/** Rows are found by address: left behind, they would show to whoever has the old one next. */
async function readdress({ from, to }: Tasks['readdress-preinscriptions']): Promise<void> {
  for (const { id } of await preinscriptionsFrom(from))
    await optimistically(async () => {
      const row = await findPreinscription(id)
      if (row?.email === from) await transact([savePreinscription({ ...row, email: to, version: row.version + 1 })])
    })
}

export const tasks: FeatureTasks = { runners: { 'readdress-preinscriptions': readdress } }
