import { byId } from '#core/lists'
import { memberName } from '#core/names'
import { accountKey, getMembers, memberKey } from '#core/people'
import { getMany, type Key } from '#core/table'
import { formatDate, fullName } from '#shared/format'
import { importKey, lineKey } from '../statements/store'
import { namesInBooks } from './books'

/** The fields that give a stored item its name. */
interface Named {
  id: string
  firstName?: string
  lastName?: string
  memberIds?: string[]
  title?: string
  subject?: string
  name?: string
  description?: string
  reference?: string
  label?: string
  filename?: string
  clientName?: string
  startsAt?: string
  issue?: { number: string }
}

type Locate = (id: string) => Key

const alone =
  (entity: string): Locate =>
  (id) => ({ pk: `${entity}#${id}`, sk: entity })

/** Where to read a subject, by its id's prefix. */
const KEYS: Record<string, Locate> = {
  acc: accountKey,
  mem: memberKey,
  ann: alone('ANNOUNCEMENT'),
  art: alone('ARTICLE'),
  clm: alone('CLAIM'),
  dep: alone('DEPOSIT'),
  evt: alone('EVENT'),
  inv: alone('INVOICE'),
  lin: lineKey,
  ord: alone('ORDER'),
  pln: alone('PLAN'),
  pre: alone('PREINSCRIPTION'),
  prd: alone('PRODUCT'),
  stm: importKey,
  tea: alone('TEAM'),
  trf: alone('TRANSFER'),
}

const isAccount = (id: string): boolean => id.startsWith('acc_')

function nameOf({ firstName, lastName, title, startsAt, clientName, issue, ...item }: Named): string | undefined {
  if (firstName && lastName) return fullName({ firstName, lastName })
  if (title) return startsAt ? `${title} du ${formatDate(startsAt)}` : title
  if (clientName) return issue ? `${issue.number}, ${clientName}` : clientName
  return item.name ?? item.subject ?? item.reference ?? item.description ?? item.label ?? item.filename
}

/** Gives today's name for each of these ids. An account goes by its holder's, and a deleted one by 'Ancien membre'. */
export async function readNames(ids: string[]): Promise<(id: string) => string | undefined> {
  const keys = ids.flatMap((id) => KEYS[id.slice(0, 3)]?.(id) ?? [])
  const [items, inBooks] = await Promise.all([getMany<Named>(keys), namesInBooks(ids)])
  const found = byId(items)
  const holders = await getMembers(items.flatMap(({ id, memberIds }) => (isAccount(id) && memberIds?.[0]) || []))

  return (id) => {
    const item = found.get(id)
    if (!isAccount(id)) return item ? nameOf(item) : inBooks.get(id)
    return memberName(holders.get(item?.memberIds?.[0] ?? ''))
  }
}
