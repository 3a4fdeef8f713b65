import { createRequire } from 'node:module'
import type { AttributeValue } from '@aws-sdk/client-dynamodb'
import { sum } from '#shared/platform/money'
import { table } from '../infra/definitions/table'

export type Stored = Record<string, AttributeValue>

/** By DynamoDB's rules, as the stand-in knows them. */
const itemSize: (item: Stored) => number = createRequire(import.meta.url)('dynalite/db').itemSize

/** What DynamoDB adds to each item, and to each of its copies in an index. */
const OVERHEAD_BYTES = 100

const keyIn = ({ partitionKey, sortKey }: (typeof table.indexes)[number], item?: Stored): string | undefined =>
  item?.[partitionKey] && item[sortKey] && JSON.stringify([item[partitionKey], item[sortKey]])

const unitsFor = (item?: Stored): number => (item ? Math.ceil(itemSize(item) / 1024) : 0)

/** Indexes hold whole items. A transaction doubles the write to the table, not those to its indexes. */
export function writeUnits(before: Stored | undefined, after: Stored | undefined, inTransaction: boolean): number {
  const larger = Math.max(1, unitsFor(before), unitsFor(after))
  const isUnchanged = JSON.stringify(before) === JSON.stringify(after)
  const indexes = table.indexes.map((index) => {
    const [from, to] = [keyIn(index, before), keyIn(index, after)]
    if (from && from === to) return isUnchanged ? 0 : larger
    return (from ? unitsFor(before) : 0) + (to ? unitsFor(after) : 0)
  })
  return larger * (inTransaction ? 2 : 1) + sum(indexes)
}

export function storedBytes(item?: Stored): number {
  const copies = 1 + table.indexes.filter((index) => keyIn(index, item)).length
  return item ? copies * (itemSize(item) + OVERHEAD_BYTES) : 0
}
