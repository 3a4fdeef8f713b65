import { digest } from '#platform/ids'
import { queryAll, type Key } from '#platform/table'
import { put, type Write } from '#platform/writes'
import { nameKey, type Identity } from '#shared/people/members/family-rules'

// An old file still lists those who were erased. Digests of who they were, tied to no record, keep them out.

const PARTITION = 'ERASED'
const KEPT_YEARS = 10

const traceOf = (person: Identity, birthDate: string): string => digest('erased', nameKey(person), birthDate)

/** The year's end, since an exact time would lead back to the record that was erased then. */
const expiry = (now: Date): number => Date.UTC(now.getUTCFullYear() + KEPT_YEARS, 11, 31) / 1000

export const noteErased = (person: Identity, now: Date): Write[] =>
  [traceOf(person, person.birthDate ?? 'unknown'), traceOf(person, 'any')].map((sk) =>
    put({ pk: PARTITION, sk, entity: 'erased', ttl: expiry(now) }),
  )

/** Tells whether someone of this name was erased, with no birth date that tells the two apart. */
export async function readErased(): Promise<(person: Identity) => boolean> {
  const traces = new Set((await queryAll<Key>({ pk: PARTITION })).map(({ sk }) => sk))
  return (person) =>
    traces.size > 0 &&
    (person.birthDate ? [person.birthDate, 'unknown'] : ['any']).some((date) => traces.has(traceOf(person, date)))
}
