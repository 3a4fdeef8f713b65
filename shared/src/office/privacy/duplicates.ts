import { isSamePerson, nameKey } from '../../people/members/family-rules'
import type { User } from '../../people/members/members'
import { fold } from '../../platform/format'

type Person = Pick<User, 'id' | 'firstName' | 'lastName' | 'birthDate' | 'namesakeIds'>

export interface Suggestion<Row> {
  pair: [Row, Row]
  reason: string
}

/** One part mistyped, or the day and the month swapped. A parent and child of one name differ in more. */
function areCloseDates(a = '', b = ''): boolean {
  const [first, second] = [a.split('-'), b.split('-')]
  const isSwapped = a === [second[0], second[2], second[1]].join('-')
  return isSwapped || first.filter((part, index) => part !== second[index]).length === 1
}

/** One letter added, dropped or changed. */
function isOneEditAway(a: string, b: string): boolean {
  let start = 0
  while (start < a.length && a[start] === b[start]) start++
  const [restA, restB] = [a.slice(start), b.slice(start)]
  return restA.slice(1) === restB.slice(1) || restA.slice(1) === restB || restA === restB.slice(1)
}

/** `Martin` and `Martin-Cœur`, or `Mathis` and `Matis`. */
function areCloseNames(a: string, b: string): boolean {
  const [first, second] = [fold(a), fold(b)]
  const holds = (long: string, short: string): boolean => ` ${long} `.includes(` ${short} `)
  return holds(first, second) || holds(second, first) || isOneEditAway(first, second)
}

function reasonFor(a: Person, b: Person): string | undefined {
  if (a.namesakeIds?.includes(b.id) || b.namesakeIds?.includes(a.id)) return undefined
  if (isSamePerson(a, b)) return a.birthDate && b.birthDate ? 'Même nom, même date de naissance' : 'Même nom'
  if (nameKey(a) === nameKey(b))
    return areCloseDates(a.birthDate, b.birthDate) ? 'Même nom, dates de naissance proches' : undefined
  const areClose = areCloseNames(a.firstName, b.firstName) && areCloseNames(a.lastName, b.lastName)
  return areClose ? 'Noms proches, même date de naissance' : undefined
}

/** Compares only those who share a name or a birth date, so that thousands of members take no time. */
export function suggestDuplicates<Row extends Person>(people: Row[]): Suggestion<Row>[] {
  const groups = new Map<string, Row[]>()
  const suggestions: Suggestion<Row>[] = []
  for (const person of people) {
    const keys = [nameKey(person), ...(person.birthDate ? [person.birthDate] : [])]
    for (const other of new Set(keys.flatMap((key) => groups.get(key) ?? []))) {
      const reason = reasonFor(other, person)
      if (reason) suggestions.push({ pair: [other, person], reason })
    }
    for (const key of keys) groups.set(key, [...(groups.get(key) ?? []), person])
  }
  return suggestions
}
