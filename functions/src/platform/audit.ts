import { encodeTime } from 'ulid'
import { newId } from './ids'
import { queryPage, type Page } from './table'
import { put, type Write } from './writes'

const PAGE_SIZE = 500

export interface AuditLine {
  id: string
  at: string
  /** The account that acted. */
  actorId: string
  /** The route's key. */
  action: string
  /** Ids only, never names: erasing a person then leaves nothing to rewrite. */
  subjects: string[]
}

export function audit(line: Omit<AuditLine, 'id'>): Write {
  const id = newId('aud')
  return put({
    ...line,
    id,
    pk: 'AUDIT',
    sk: id,
    entity: 'audit',
    gsi3pk: `ACCOUNT#${line.actorId}`,
    gsi3sk: `AUDIT#${id}`,
  })
}

/** Ids start with their time, so this sorts just before every line written from that instant on. */
const firstIdAt = (instant: string): string => `aud_${encodeTime(Math.max(0, Date.parse(instant)))}`

/** The lines from one instant until another, newest first. */
export function listAudit(from?: string, until?: string, cursor?: string, limit = PAGE_SIZE): Promise<Page<AuditLine>> {
  const between: [string, string] = [from ? firstIdAt(from) : 'aud_', until ? firstIdAt(until) : 'aud_Z']
  return queryPage({ pk: 'AUDIT', between, descending: true }, limit, cursor)
}
