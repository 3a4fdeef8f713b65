import { receiptsOf } from '#money/public'
import type { Account, Member, Reader } from '#people/public'
import { listAudit } from '#platform/audit'
import { badCursor } from '#platform/errors'
import type { Page } from '#platform/table'
import type { DataReceipt } from '#shared/money/claims/claims'
import type { DataSection } from '#shared/office/privacy/privacy'
import { ACCOUNT_STATUS_LABELS } from '#shared/people/accounts/account-status'
import { GENDER_LABELS } from '#shared/people/genders'
import { formatDate, formatDateTime, fullName } from '#shared/platform/format'
import { ROLE_LABELS } from '#shared/platform/roles'
import { actionLabels, allHoldings } from '../everything'
import { familyOf } from './store'

const accountRow = (account: Account): object => ({
  Email: account.email,
  Statut: ACCOUNT_STATUS_LABELS[account.status],
  Rôles: account.roles.map((role) => ROLE_LABELS[role]).join(', '),
  'Créé le': formatDateTime(account.createdAt),
  'Conditions acceptées le': account.termsAcceptedAt && formatDateTime(account.termsAcceptedAt),
  'Dernière connexion': account.signedInOn && formatDate(account.signedInOn),
})

/** The member's own item, and the reader's account if it is theirs. */
function readProfile(member: Member, account: Account, reader: Reader): Record<string, object[]> {
  const isShown = (email = ''): boolean => reader.isAlone || reader.emails.includes(email)
  const profile = {
    Prénom: member.firstName,
    Nom: member.lastName,
    'Date de naissance': member.birthDate && formatDate(member.birthDate),
    Genre: member.gender && GENDER_LABELS[member.gender],
    Téléphone: member.phone,
    Adresse: member.address,
    'Code postal': member.postalCode,
    Ville: member.city,
    Pays: member.country,
    'Email noté par le club': isShown(member.email) ? member.email : undefined,
    'Fiche créée le': formatDate(member.createdAt),
  }
  return {
    Profil: [profile],
    Compte: member.accountId === account.id ? [accountRow(account)] : [],
    Contacts: (member.contacts ?? [])
      .filter(({ email }) => isShown(email))
      .map(({ name, email, phone }) => ({ Nom: name, Email: email, Téléphone: phone })),
  }
}

type DataPage = Page<DataSection> & { receipts: DataReceipt[] }

/** A Lambda's reply holds 6 MB, its JSON quoted once more. */
const PAGE_BYTES = 2_000_000
const LOG_LINES = 4000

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
  const parts = await Promise.all((await allHoldings()).map(({ read }) => read(member.id, reader)))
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

/** A cursor is `<person index>.<row index>`, or `log.<audit cursor>`. */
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
