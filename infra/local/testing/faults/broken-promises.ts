import { readFile } from '#platform/files'
import { scanTable, type AnyItem } from '#platform/whole-table'
import { allRoutes } from '#server/office/contract'
import { findLogin } from '#server/people/accounts/logins'
import type { TestClub } from '../club'
import { RECEIPT } from './stories'
import { STOCK, type Workload } from './workload'

function has(value: unknown, wanted: unknown): boolean {
  if (typeof wanted !== 'object' || wanted === null) return value === wanted
  if (Array.isArray(wanted) && wanted.length !== (value as unknown[] | undefined)?.length) return false
  return Object.entries(wanted).every(([name, part]) => has((value as AnyItem | undefined)?.[name], part))
}

const compare = (what: string, found: number, promised: number): string[] =>
  found === promised ? [] : [`${found < promised ? 'lost' : 'doubled'}: ${what}, ${found} for ${promised}`]

function onItems(items: AnyItem[], { promised, product }: Workload): string[] {
  const all = (entity: string, fields = {}): AnyItem[] => items.filter((item) => has(item, { entity, ...fields }))
  const entities = promised.items.map(({ entity }) => entity)
  const stock = all('product', { id: product.id })[0]?.stock as { unique: number }
  return [
    ...promised.items.flatMap(({ entity, fields }) =>
      compare(`${entity} ${JSON.stringify(fields)}`, all(entity, fields).length, 1),
    ),
    ...[...new Set(entities)].flatMap((entity) =>
      compare(`items of ${entity}`, all(entity).length, entities.filter((each) => each === entity).length),
    ),
    ...compare('goods sold', STOCK - stock.unique, all('order', { status: 'paid' }).length),
  ]
}

const onAudit = (items: AnyItem[], { network }: Workload): string[] =>
  allRoutes
    .filter(({ creates, access }) => creates && Array.isArray(access))
    .flatMap(({ key }) =>
      compare(
        `audit lines of ${key}`,
        items.filter((item) => has(item, { entity: 'audit', action: key })).length,
        network.created.filter((created) => created === key).length,
      ),
    )

async function onMail(club: TestClub, { promised }: Workload, mayRepeat: number): Promise<string[]> {
  const { emails } = await club.ses.store()
  const broken = promised.mails.flatMap(({ to, pattern }) => {
    const found = emails.filter(
      ({ destination, subject, body }) =>
        destination.to.includes(to) && new RegExp(pattern, 's').test(`${subject} ${body.text}`),
    )
    return compare(`mail to ${to} /${pattern}/`, found.length, 1)
  })
  const repeated = broken.filter((line) => line.endsWith(', 2 for 1'))
  return repeated.length > mayRepeat ? broken : broken.filter((line) => !repeated.includes(line))
}

async function beyondTheTable({ entity, pk, receipt, email, task }: AnyItem): Promise<string[]> {
  const { key } = (receipt ?? {}) as { key?: string }
  if (key && !RECEIPT.equals(await readFile(key).catch(() => Buffer.of()))) return [`lost: the receipt of ${pk}`]
  if (entity === 'account' && !(await findLogin(String(email)))) return [`lost: the login of ${pk}`]
  return entity === 'outbox' && task ? [`stuck: ${JSON.stringify(task)}`] : []
}

/**
 * Ends the faults, runs what is due, and lists all that differs from what the workload was told. `mayRepeat` mails may
 * have left twice: one for each time that the worker died.
 */
export async function brokenPromises(club: TestClub, workload: Workload, mayRepeat = 0): Promise<string[]> {
  await club.stream.idle()
  club.clearFaults()
  // Past the longest pause that the tries so far can have earned.
  for (const hours of [1, 2, 3]) await club.stream.sweep(new Date(Date.now() + hours * 3_600_000))

  const items = await scanTable()
  return [
    ...onItems(items, workload),
    ...onAudit(items, workload),
    ...(await onMail(club, workload, mayRepeat)),
    ...(await Promise.all(items.map(beyondTheTable))).flat(),
  ]
}
