import type { Member } from '#people/public'
import { groupBy } from '#platform/lists'
import { isSamePerson, personKey } from '#shared/people/members/family-rules'
import { formatDate, fullName, squash } from '#shared/platform/format'
import type { StoredLicence } from '../licences/model'
import { orderedName, type Person } from './person'

/** With neither `member` nor `refusal`, the person is new. */
export interface Recognition {
  member?: Member
  refusal?: string
  warning?: string
  /** The row spells a duplicate that was merged into `member`. */
  isFormerName?: boolean
}

/** Two of three, so that a name or a date can be corrected, but a mistyped number renames nobody. */
function resembles(member: Member, person: Person): boolean {
  const agreements = [
    squash(member.firstName) === squash(person.firstName),
    squash(member.lastName) === squash(person.lastName),
    Boolean(person.birthDate) && member.birthDate === person.birthDate,
  ]
  return agreements.filter(Boolean).length >= 2
}

const AMBIGUOUS =
  "Des homonymes empêchent de savoir de qui il s'agit : ajoutez sa date de naissance ou sa licence, ou fusionnez les doublons"

interface Records {
  /** Those that were merged away, which keep their names. */
  duplicates: Map<string, Member>
  /** Whether a name is enough to give this member what the row holds. */
  isTrusted: (member: Member, person: Person) => boolean
}

/** Finds each person among the members: by licence, then name and birth date, then name alone. No member is given twice. */
export function recognise(
  people: Person[],
  members: Member[],
  licences: Map<string, StoredLicence>,
  { duplicates, isTrusted }: Records,
): Map<Person, Recognition> {
  const byName = groupBy(members, (member) => [orderedName(member)])
  const byNumber = groupBy(members, ({ id }) => [licences.get(id)?.number ?? 'none'])
  const namesakes = new Map(people.map((person) => [person, byName.get(orderedName(person)) ?? []]))
  const formerNames = groupBy(
    members.flatMap((member) =>
      (member.mergedIds ?? []).flatMap((id) => duplicates.get(id) ?? []).map((duplicate) => ({ member, duplicate })),
    ),
    ({ duplicate }) => [orderedName(duplicate)],
  )
  const heirOf = (person: Person): Member | undefined =>
    formerNames.get(orderedName(person))?.find(({ duplicate }) => isSamePerson(duplicate, person))?.member
  const found = new Map<Person, Recognition>()
  const taken = new Set<Member>()

  for (const person of people) {
    const [holder] = byNumber.get(person.licenceNumber ?? '') ?? []
    if (!holder) continue
    if (holder === heirOf(person) && personKey(holder) !== personKey(person)) {
      found.set(person, { member: holder, isFormerName: true })
      continue
    }
    const exact = namesakes.get(person)?.filter(({ birthDate }) => birthDate === person.birthDate) ?? []
    if (resembles(holder, person) && (exact.length === 0 || exact.includes(holder) || !person.birthDate)) {
      found.set(person, { member: holder })
      taken.add(holder)
    } else found.set(person, { refusal: `La licence ${person.licenceNumber} est celle de ${fullName(holder)}` })
  }

  function pair(fits: (member: Member, person: Person) => boolean, warning?: string): void {
    const seekers = people
      .filter((person) => !found.has(person))
      .map((person) => ({
        person,
        candidates:
          namesakes
            .get(person)
            ?.filter((member) => !taken.has(member) && isTrusted(member, person) && fits(member, person)) ?? [],
      }))
    const claims = groupBy(
      seekers.flatMap(({ candidates }) => candidates),
      ({ id }) => [id],
    )
    for (const { person, candidates } of seekers) {
      const [member, another] = candidates
      if (!member) continue
      const isAlone = !another && claims.get(member.id)?.length === 1
      found.set(person, isAlone ? { member, warning } : { refusal: AMBIGUOUS })
      if (isAlone) taken.add(member)
    }
  }

  const mayBe = (member: Member, person: Person): boolean =>
    !(member.birthDate && person.birthDate) && !(person.licenceNumber && licences.has(member.id))
  pair((member, person) => Boolean(person.birthDate) && member.birthDate === person.birthDate)
  pair((member, person) => mayBe(member, person) && Boolean(person.email) && member.email === person.email)
  pair(mayBe, 'Reconnu par son nom seul')

  for (const person of people) {
    if (found.has(person)) continue
    const heir = heirOf(person)
    if (heir && isTrusted(heir, person)) found.set(person, { member: heir, isFormerName: true })
    const [namesake] = namesakes.get(person) ?? []
    if (found.has(person) || !namesake) continue
    if (!isTrusted(namesake, person) && isSamePerson(namesake, person)) {
      found.set(person, {
        warning:
          "Un compte absent du fichier a saisi ce nom sur le site : si c'est la même personne, fusionnez les deux fiches dans « Doublons »",
      })
      continue
    }
    const born = namesake.birthDate ? ` (naissance le ${formatDate(namesake.birthDate)})` : ''
    found.set(person, { warning: `Un homonyme existe déjà${born} : vérifiez que c'est une autre personne` })
  }
  return found
}
