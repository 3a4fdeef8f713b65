import { daysAfter } from '#shared/platform/format'
import { signedIn, VISITOR_DRAFT_KEY } from '../../../lib/session'
import type { FamilyDraft } from './family-draft'

/** A member's draft goes with their session. */
const key = (): string => (signedIn.get() ? 'volant.draft' : VISITOR_DRAFT_KEY)
const KEPT_DAYS = 30

interface Kept {
  /** The season, and the address of the family that it was filled for, if any. */
  owner: string
  savedAt: string
  draft: FamilyDraft
}

export const draftOwner = (season: number, email = '', memberId?: string | null): string =>
  `${season} ${email} ${memberId ?? ''}`

/** A browser that blocks storage, or has none left, keeps no draft. */
function stored<Result>(act: (storage: Storage) => Result): Result | undefined {
  try {
    return act(localStorage)
  } catch {
    return undefined
  }
}

export const forgetDraft = (): void => stored((storage) => storage.removeItem(key()))

export const keepDraft = (owner: string, draft: FamilyDraft): void =>
  stored((storage) => storage.setItem(key(), JSON.stringify({ owner, draft, savedAt: new Date().toISOString() })))

export function readDraft(owner: string): FamilyDraft | undefined {
  const kept = stored((storage) => JSON.parse(storage.getItem(key()) ?? 'null') as Kept | null)
  if (kept && kept.savedAt < daysAfter(new Date(), -KEPT_DAYS)) forgetDraft()
  else if (kept?.owner === owner) return kept.draft
  return undefined
}
