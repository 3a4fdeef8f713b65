import {
  everyMember,
  getAccounts,
  getMembers,
  loginsOf,
  notedAddressesOf,
  type Account,
  type Member,
} from '#people/public'
import { digest, newId } from '#platform/ids'
import { nameKey } from '#shared/people/members/family-rules'
import { fullName, parisDate } from '#shared/platform/format'
import type { EnrolChoices, EnrolmentPreview } from '#shared/season/imports/enrolments'
import { OUTCOMES, type ImportCounts, type ImportRow } from '#shared/season/imports/imports'
import type { StoredLicence } from '../licences/model'
import { getLicences } from '../licences/store'
import { changeLicence, changeMember } from './changes'
import { readErased } from './erased'
import { planFees, type Applicant } from './fee-plan'
import { cancellations } from './licences'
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
  enrolment?: EnrolmentPreview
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

/** The logins of a member whose addresses the row gives. */
function loginsNamed(member: Member, person: Person, accounts: Map<string, Account>): Account[] {
  const given = notedAddressesOf({ ...person, id: member.id })
  return loginsOf(member)
    .flatMap((id) => accounts.get(id) ?? [])
    .filter(({ email }) => given.includes(email))
}

/** The logins of those whom a row may name, and the duplicates that were merged away. */
async function readRecords(members: Member[], people: Person[]): Promise<[Map<string, Account>, Map<string, Member>]> {
  const names = new Set(people.map(nameKey))
  const hasLicences = people.some(({ licenceNumber }) => licenceNumber)
  const concerned = members.filter((member) => hasLicences || member.mergedIds?.length || names.has(nameKey(member)))
  return Promise.all([
    getAccounts(concerned.flatMap(loginsOf)),
    getMembers(members.flatMap(({ mergedIds = [] }) => mergedIds)),
  ])
}

const WAS_ERASED =
  "Le club a effacé une personne de ce nom. Si elle revient, ou si c'est une autre, ajoutez-la à la main"
const IS_STAFF = 'Cette personne a un rôle dans le club : seul un administrateur peut modifier sa fiche'

function toMember(person: Person, id: string, now: Date): Member {
  const { licenceNumber, rankings, rankedOn, category, season, contacts, isPayersEmail, ...details } = person
  const extra = contacts.length > 0 && { contacts }
  return { id, guardianIds: [], isVouchedFor: true, createdAt: now.toISOString(), version: 1, ...details, ...extra }
}

/** What each row of a file would do to the club as it is now. It writes nothing. */
export async function planImport(
  { entries, layout, licenceSeasons = new Map() }: MembersFile,
  now: Date,
  { changesStaff = true, enrol }: { changesStaff?: boolean; enrol?: EnrolChoices } = {},
): Promise<Plan> {
  const previous = await getJob()
  const people = entries.flatMap((entry) => ('person' in entry ? [entry.person] : []))
  const members = people.length + licenceSeasons.size > 0 ? await allMembers(previous, now) : []
  const hasLicences =
    licenceSeasons.size > 0 ||
    people.some((person) => person.licenceNumber ?? Object.values(person.rankings).some(Boolean))
  const licences = hasLicences ? await getLicences(members.map(({ id }) => id)) : new Map<string, StoredLicence>()
  const [[accounts, duplicates], wasErased] = await Promise.all([readRecords(members, people), readErased()])
  // Anyone can sign up under any name, or add a child of any name.
  const isTrusted = (member: Member, person: Person): boolean =>
    Boolean(member.isVouchedFor) || loginsNamed(member, person, accounts).length > 0
  const found = recognise(people, members, licences, { duplicates, isTrusted })

  const id = newId('imp')
  const context = { source: layout.kind.startsWith('poona') ? 'poona' : 'manual', now, today: parisDate(now) } as const
  const steps: Step[] = []
  const applicants = new Map<number, Omit<Applicant, 'row'>>()
  const cancel = cancellations(
    licences,
    licenceSeasons,
    people.map(({ licenceNumber }) => licenceNumber),
  )
  const rows = entries.map((entry): ImportRow => {
    const { line, name, cells, warnings } = entry
    const ended = 'cancelled' in entry && cancel(line, entry.cancelled)
    if (ended) steps.push(ended.step)
    if (ended) return { line, name, warnings, outcome: 'updated', details: ended.details }
    if (!('person' in entry)) return { line, name, cells, warnings, outcome: entry.outcome, details: entry.causes }
    const { person } = entry
    const { birthDate, email, licenceNumber } = person
    const row = { line, name, cells, birthDate, email, licenceNumber, warnings }
    const { member: before, refusal, warning, isFormerName } = found.get(person) ?? {}
    if (refusal) return { ...row, outcome: 'refused', details: [refusal] }

    if (!before && wasErased(person)) return { ...row, outcome: 'skipped', details: [WAS_ERASED] }
    if (before && isFormerName)
      return { ...row, outcome: 'skipped', details: [`Doublon déjà fusionné avec ${fullName(before)}`] }
    const isLocked = !changesStaff && Boolean(accounts.get(before?.accountId ?? '')?.roles.length)
    const change = before && changeMember(before, person)
    const profile = isLocked && change?.after ? { details: [], warnings: [IS_STAFF], after: undefined } : change
    const member = profile?.after ?? before ?? toMember(person, importedId(id, steps.length), now)
    applicants.set(line, { member, cells: entry.fee, season: person.season })
    const stored = licences.get(member.id)
    const licence = changeLicence(stored, person, { member, ...context }, licenceSeasons)
    const step: Step = {
      line,
      memberId: member.id,
      member: member === before ? undefined : { before, after: member },
      licence: licence.after && { before: stored, after: licence.after },
      acceptedIds:
        before && loginsNamed(before, person, accounts).flatMap(({ id, acceptedAt }) => (acceptedAt ? [] : id)),
    }
    row.warnings = [...warnings, ...(profile?.warnings ?? []), ...licence.warnings]
    if (!step.member && !step.licence && !step.acceptedIds?.length) return { ...row, outcome: 'unchanged', details: [] }

    steps.push(step)
    if (warning) row.warnings.push(warning)
    return {
      ...row,
      outcome: profile ? 'updated' : 'new',
      details: profile
        ? [...profile.details, ...licence.details, ...(step.acceptedIds?.length ? ['Compte validé'] : [])]
        : [],
    }
  })

  const applying = rows.flatMap((row) => {
    const applicant = applicants.get(row.line)
    return applicant ? { row, ...applicant } : []
  })
  const fees = enrol && (await planFees(applying, enrol, now))
  const tellsPayments = layout.columns.some(
    ({ field }) => field === 'paid' || field === 'remaining' || field === 'orderState',
  )
  const enrolment = fees && { ...fees.enrolment, tellsPayments }

  const counts = OUTCOMES.map((outcome) => [outcome, rows.filter((row) => row.outcome === outcome).length])
  const fingerprint = digest(JSON.stringify([rows, fees?.enrolment.season, fees?.steps.map(({ fee }) => fee)]))
  const all = steps.concat(fees?.steps ?? [])
  return { id, rows, steps: all, counts: Object.fromEntries(counts) as ImportCounts, enrolment, fingerprint, previous }
}
