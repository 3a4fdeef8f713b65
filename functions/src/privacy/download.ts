import { listAudit } from '#core/audit'
import { badCursor } from '#core/errors'
import type { Reader } from '#core/holdings'
import type { Account, Member } from '#core/people'
import type { Page } from '#core/table'
import { formatDateTime, fullName } from '#shared/format'
import type { DataReceipt, DataSection } from '#shared/privacy'
import { receiptsOf } from '../claims/holdings'
import { allHoldings } from '../members/all-holdings'
import { familyOf } from './family'
import { readProfile } from './profile'

type DataPage = Page<DataSection> & { receipts: DataReceipt[] }

/** A Lambda's reply holds 6 MB, its JSON quoted once more. */
const PAGE_BYTES = 2_000_000
const LOG_LINES = 4000

/** Loaded on demand: building every feature's schemas would slow each cold start. */
async function actionLabels(): Promise<Map<string, string | undefined>> {
  const { allRoutes } = await import('#shared/contract')
  return new Map(allRoutes.map(({ key, label }) => [key, label]))
}

function toSections(member: Member, parts: Record<string, object[]>): DataSection[] {
  const filled = (row: object): DataSection['rows'][number] =>
    Object.fromEntries(Object.entries(row).filter(([, value]) => (value ?? '') !== ''))
  return Object.entries(parts)
    .filter(([, rows]) => rows.length > 0)
    .map(([title, rows]) => ({ memberId: member.id, name: fullName(member), title, rows: rows.map(filled) }))
}

function readerOf(account: Account, member: Member): Reader {
  const isHolder = member.accountId === account.id
  const others = [
    ...member.guardianIds.filter((id) => id !== account.id),
    ...(member.contacts ?? []).filter(({ email }) => email !== account.email),
  ]
  return {
    emails: [account.email, ...(isHolder && member.email ? [member.email] : [])],
    isSelf: isHolder,
    isAlone: others.length === 0,
  }
}

async function readMember(account: Account, member: Member): Promise<DataSection[]> {
  const reader = readerOf(account, member)
  const parts = await Promise.all(allHoldings.map(({ read }) => read(member.id, reader)))
  return [readProfile(member, account, reader), ...parts].flatMap((part) => toSections(member, part))
}

/** The rows from a rank on, as far as a reply holds, and the rank of the next if any is left. */
export function rowsFrom(sections: DataSection[], from: number): { items: DataSection[]; next?: number } {
  let [rank, bytes, taken] = [0, 0, 0]
  const items = sections.flatMap((section) => {
    const rows = section.rows.filter((row) => {
      if (rank++ < from || bytes > PAGE_BYTES) return false
      bytes += Buffer.byteLength(JSON.stringify(row))
      taken++
      return true
    })
    return rows.length > 0 ? { ...section, rows } : []
  })
  return { items, next: from + taken < rank ? from + taken : undefined }
}

function actorName(actorId: string, reader: Account, member: Member): string {
  if (actorId === reader.id) return 'Vous'
  if (actorId === member.accountId) return member.firstName
  return member.guardianIds.includes(actorId) ? `Un responsable de ${member.firstName}` : 'Le club'
}

/** Says what was done and when. Who else was concerned, and which of the staff acted, is not the family's. */
async function readLog(account: Account, family: Member[], cursor?: string): Promise<DataPage> {
  const [page, labels] = await Promise.all([listAudit(undefined, undefined, cursor, LOG_LINES), actionLabels()])
  const items = family.flatMap((member) => {
    const ids = [member.id, member.accountId, ...(member.mergedIds ?? [])]
    const isActor = (actorId: string): boolean => member.accountId === account.id && actorId === account.id
    const rows = page.items
      .filter(({ actorId, subjects }) => isActor(actorId) || subjects.some((id) => ids.includes(id)))
      .map(({ at, action, actorId }) => ({
        Date: formatDateTime(at),
        Action: labels.get(action) ?? action,
        Par: actorName(actorId, account, member),
      }))
    return toSections(member, { 'Journal du club': rows })
  })
  return { items, receipts: [], cursor: page.cursor && `log.${page.cursor}` }
}

/** A cursor is `person.row`, by their ranks, or `log.` and the log's own. */
export async function readData(account: Account, now: Date, cursor = '0.0'): Promise<DataPage> {
  const family = await familyOf(account, now)
  if (cursor.startsWith('log.')) return readLog(account, family, cursor.slice('log.'.length) || undefined)

  const [person = -1, row = 0] = /^\d+\.\d+$/.test(cursor) ? cursor.split('.').map(Number) : []
  const member = family[person]
  if (!member) throw badCursor()
  const { items, next } = rowsFrom(await readMember(account, member), row)
  const receipts = member.accountId === account.id && row === 0 ? await receiptsOf(member.id) : []
  const following = person + 1 < family.length ? `${person + 1}.0` : 'log.'
  return { items, receipts, cursor: next ? `${person}.${next}` : following }
}
