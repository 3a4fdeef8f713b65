import { squash } from '../../platform/format'

/** Two parents, and their partners in a blended family. */
export const MAX_GUARDIANS = 4
/** Those whom one account acts for. Erasing the account rewrites them all in one transaction. */
export const MAX_DEPENDANTS = 30
export const MAX_CONTACTS = 4
export const GUARDIAN_INVITATION_DAYS = 30

/** What two duplicates may disagree on. */
export const MERGED_FIELDS = [
  'firstName',
  'lastName',
  'birthDate',
  'gender',
  'phone',
  'address',
  'postalCode',
  'city',
] as const
export type MergedField = (typeof MERGED_FIELDS)[number]

export interface Identity {
  firstName: string
  lastName: string
  birthDate?: string
}

/** Blind to accents, case and hyphens, and to a first name typed in the place of the last. */
export const nameKey = ({ firstName, lastName }: Identity): string =>
  [firstName, lastName]
    .map((name) => squash(name) || name)
    .sort()
    .join(' ')

export const personKey = (person: Identity): string => `${nameKey(person)} ${person.birthDate}`

/** The same name, and no birth date that tells them apart. */
export const isSamePerson = (a: Identity, b: Identity): boolean =>
  nameKey(a) === nameKey(b) && (!a.birthDate || !b.birthDate || a.birthDate === b.birthDate)

/** The accounts that a guardian invited, directly or through others. `invitedBy` gives each one's inviter. */
export function invitedThrough(invitedBy: Record<string, string> | undefined, guardianId: string): string[] {
  const found = new Set([guardianId])
  for (const inviter of found) for (const [id, by] of Object.entries(invitedBy ?? {})) if (by === inviter) found.add(id)
  return [...found].slice(1)
}
