import { newId } from './ids'
import { put, type Write } from './writes'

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
