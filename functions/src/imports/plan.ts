import { digest, newId } from '#core/ids'
import { everyMember, getAccounts, getMembers, type Account, type Member } from '#core/people'
import { loginsOf } from '#core/recipients'
import { parisDate } from '#shared/format'
import { OUTCOMES, type ImportCounts, type ImportRow } from '#shared/imports'
import { addressesOf } from '../families/addresses'
import type { StoredLicence } from '../licences/model'
import { getLicences } from '../licences/store'
import { changeLicence, changeMember } from './changes'
import type { Person } from './person'
import type { MembersFile } from './read'
import { recognise } from './recognise'
import { getJob, importedId, type Job, type Step } from './store'

const INDEX_LAG_MS = 60_000

export interface Plan {
  id: string
  rows: ImportRow[]
  steps: Step[]
  counts: ImportCounts
  fingerprint: string
  /** The plan holds only while no other import has moved. */
  previous?: Job
}

/** With those that the last import has just added, or importing twice in a row would add them again. */
async function allMembers(previous: Job | undefined, now: Date): Promise<Member[]> {
  const listed = await everyMember()
  if (!previous || now.getTime() - Date.parse(previous.advancedAt) > INDEX_LAG_MS) return listed
  const known = new Set(listed.map(({ id }) => id))
  const added = Array.from({ length: previous.done }, (_, rank) => importedId(previous.id, rank))
  const late = await getMembers(added.filter((id) => !known.has(id)))
  return [...listed, ...[...late.values()].filter(({ erasedAt }) => !erasedAt)]
}

/** Anyone can sign up under any name, so the admin is told when nothing else ties the row to the account. */
function strangerWarning(member: Member, person: Person, accounts: Map<string, Account>): string[] {
  const logins = loginsOf(member).flatMap((id) => accounts.get(id)?.email ?? [])
  const given = addressesOf({ ...person, id: member.id })
  // A file of rankings has no address to compare, and shows that account nothing private.
  const isTelling = given.length > 0 || (!member.address && person.address) || (!member.phone && person.phone)
  const isDoubtful = logins.length > 0 && isTelling && !given.some((email) => logins.includes(email))
  return isDoubtful ? [`Rattaché au compte ${logins[0]}, absent du fichier : vérifiez que c'est la même personne`] : []
}

function toMember(person: Person, id: string, now: Date): Member {
  const { licenceNumber, rankings, rankedOn, category, season, contacts, ...details } = person
  const extra = contacts.length > 0 && { contacts }
  return { ...details, ...extra, id, guardianIds: [], createdAt: now.toISOString(), version: 1 }
}

/** What each row of a file would do to the club as it is now. It writes nothing. */
export async function planImport({ entries, layout }: MembersFile, now: Date): Promise<Plan> {
  const previous = await getJob()
  const people = entries.flatMap((entry) => ('person' in entry ? [entry.person] : []))
  const members = people.length > 0 ? await allMembers(previous, now) : []
  const hasLicences = people.some((person) => person.licenceNumber ?? Object.values(person.rankings).some(Boolean))
  const licences = hasLicences ? await getLicences(members.map(({ id }) => id)) : new Map<string, StoredLicence>()
  const found = recognise(people, members, licences)
  const accounts = await getAccounts([...found.values()].flatMap(({ member }) => (member ? loginsOf(member) : [])))

  const id = newId('imp')
  const context = { source: layout.kind === 'list' ? 'manual' : 'poona', now, today: parisDate(now) } as const
  const steps: Step[] = []
  const rows = entries.map(({ line, name, warnings, ...entry }): ImportRow => {
    if (!('person' in entry)) return { line, name, warnings, outcome: entry.outcome, details: entry.causes }
    const { person } = entry
    const { birthDate, email, licenceNumber } = person
    const row = { line, name, birthDate, email, licenceNumber, warnings }
    const { member: before, refusal, warning } = found.get(person) ?? {}
    if (refusal) return { ...row, outcome: 'refused', details: [refusal] }

    const profile = before && changeMember(before, person)
    const member = profile?.after ?? before ?? toMember(person, importedId(id, steps.length), now)
    const stored = licences.get(member.id)
    const licence = changeLicence(stored, person, { ...context, member })
    const step: Step = {
      line,
      memberId: member.id,
      member: member === before ? undefined : { before, after: member },
      licence: licence.after && { before: stored, after: licence.after },
    }
    row.warnings = [...warnings, ...(profile?.warnings ?? []), ...licence.warnings]
    if (!step.member && !step.licence) return { ...row, outcome: 'unchanged', details: [] }

    steps.push(step)
    row.warnings.push(...(warning ? [warning] : []), ...strangerWarning(before ?? member, person, accounts))
    return {
      ...row,
      outcome: profile ? 'updated' : 'new',
      details: profile ? [...profile.details, ...licence.details] : [],
    }
  })

  const counts = OUTCOMES.map((outcome) => [outcome, rows.filter((row) => row.outcome === outcome).length])
  const fingerprint = digest(JSON.stringify(rows))
  return { id, rows, steps, counts: Object.fromEntries(counts) as ImportCounts, fingerprint, previous }
}
