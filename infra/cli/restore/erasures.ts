import { existsSync, statSync } from 'node:fs'
import { isAbsolute, join } from 'node:path'
import { DynamoDBClient } from '@aws-sdk/client-dynamodb'
import { DynamoDBDocumentClient, paginateScan } from '@aws-sdk/lib-dynamodb'
import { env } from '#platform/env'
import { Refusal } from '#platform/errors'
import { byId } from '#platform/lists'
import type { Commit } from '#platform/serve'
import type { AnyItem } from '#platform/whole-table'
import { transact } from '#platform/writes'
import { eraseMember } from '#server/people/members/erase'
import { guardianAddresses } from '#server/people/recipients'
import { getMember, type Member } from '#server/people/records'
import { LOCAL } from '../../local/environment'
import { openArchive } from './archive'

type Trace = Pick<Member, 'id' | 'erasedAt' | 'mergedInto'>

async function membersInTable(TableName: string, endpoint?: string): Promise<Trace[]> {
  const client = DynamoDBDocumentClient.from(new DynamoDBClient({ endpoint }))
  const members: Trace[] = []
  const filter = { FilterExpression: 'entity = :member', ExpressionAttributeValues: { ':member': 'member' } }
  for await (const { Items = [] } of paginateScan({ client }, { TableName, ConsistentRead: true, ...filter }))
    members.push(...(Items as Trace[]))
  return members
}

async function membersIn(source: string): Promise<Trace[]> {
  if (source === env('TABLE_NAME')) throw new Error('it is the table that is being filled')
  if (!isAbsolute(source)) return membersInTable(source)
  if (statSync(source).isFile()) {
    const { items, close } = await openArchive(source, () => undefined)
    close()
    return items.filter(({ entity }) => entity === 'member') as (AnyItem & Trace)[]
  }
  if (!existsSync(join(source, 'table'))) throw new Error('it holds no club')
  const { startDynamo } = await import('../../local/stand-ins/dynamo')
  const dynamo = await startDynamo(join(source, 'table'), () => undefined)
  return membersInTable(LOCAL.table, dynamo.url).finally(dynamo.close)
}

/**
 * The members of an archive whom newer data shows as erased. `source` is the absolute path of an archive or of a data
 * folder, or else a table's name. It throws if that cannot be read.
 */
export async function erasedSince(items: AnyItem[], source: string): Promise<string[]> {
  const newer = byId(await membersIn(source))
  const saved = items.filter(({ entity }) => entity === 'member') as (AnyItem & Member)[]
  // A member's id stays for ever, so data that lacks one is older, or another club's.
  if (!saved.every(({ id }) => newer.has(id)))
    throw new Error("it is not this club's data, or is older than the archive")
  const isErased = ({ erasedAt, mergedInto }: Partial<Trace> = {}): boolean => Boolean(erasedAt) && !mergedInto
  return saved.filter(({ id, erasedAt }) => !erasedAt && isErased(newer.get(id))).map(({ id }) => id)
}

/** Their guardians were told the first time. Gives the ids of those who could not be erased: the club's last admin. */
export async function eraseAgain(memberIds: string[]): Promise<string[]> {
  const commit: Commit = (writes, reply) => transact(writes).then(() => reply)
  const left: string[] = []
  for (const id of memberIds) {
    const member = await getMember(id)
    const told = member ? await guardianAddresses(member, new Date()) : []
    await eraseMember(id, false, new Date(), commit, told).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error
      left.push(id)
    })
  }
  return left
}
