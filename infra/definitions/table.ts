import type { Index } from '#platform/table'

/** CloudFormation adds one index per deployment at most, so all are made with the table, and named for no feature. */
const INDEXES: Index[] = ['gsi1', 'gsi2', 'gsi3', 'gsi4']

export const table = {
  partitionKey: 'pk',
  sortKey: 'sk',
  ttlAttribute: 'ttl',
  indexes: INDEXES.map((name) => ({ name, partitionKey: `${name}pk`, sortKey: `${name}sk` })),
}

/** The worker hears only of new outbox entries. */
export const streamFilter = { eventName: 'INSERT', entity: 'outbox' }

export const SWEEP_MINUTES = 5
