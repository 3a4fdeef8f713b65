import { daysAfter } from '#shared/platform/format'
import type { FamilyDraft } from './family-draft'

const KEY = 'volant.enrolment'
const KEPT_DAYS = 30

interface Kept {
  /** The season, and the address of the family that it was filled for, if any. */
  owner: string
  savedAt: string
  draft: FamilyDraft
}

/** A browser that blocks storage, or has none left, keeps no draft. */
function stored<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage)
  } catch {
    return undefined
  }
}

export const forgetDraft = (): void => stored((storage) => storage.removeItem(KEY))

export const keepDraft = (owner: string, draft: FamilyDraft): void =>
  stored((storage) => storage.setItem(KEY, JSON.stringify({ owner, draft, savedAt: new Date().toISOString() })))

export function readDraft(owner: string): FamilyDraft | undefined {
  const kept = stored((storage) => JSON.parse(storage.getItem(KEY) ?? 'null') as Kept | null)
  if (kept && kept.savedAt < daysAfter(new Date(), -KEPT_DAYS)) forgetDraft()
  else if (kept?.owner === owner) return kept.draft
  return undefined
}
