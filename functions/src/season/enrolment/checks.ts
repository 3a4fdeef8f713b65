import { namesMember } from '#people/public'
import { unchanged, unindexed, type Checks, type Finding, type Snapshot } from '#platform/checks'
import { applicantKey, saveApplicant, savePreinscription, type Applicant, type StoredPreinscription } from './store'

function* applicants(club: Snapshot): Iterable<Finding> {
  const rows = club.all<StoredPreinscription>('preinscription')
  for (const row of rows) if (row.memberId) yield* namesMember(club, row, row.memberId)

  const ids = [...club.all<Applicant>('applicant').map(({ id }) => id), ...rows.map(({ applicantId }) => applicantId)]
  for (const id of new Set(ids)) {
    const about = applicantKey(id)
    const { preinscriptionIds: listed = [], flagged = false, version = 0 } = club.at<Applicant>(about) ?? {}
    const own = club.where<StoredPreinscription>('preinscription', 'applicantId', id)
    const preinscriptionIds = own.map((row) => row.id)
    if (String(listed.toSorted()) === String(preinscriptionIds.toSorted())) continue
    const repair = [
      saveApplicant({ id, preinscriptionIds, flagged: flagged && own.length > 1, version }),
      ...own.map((row) => unchanged(row, row)),
    ]
    yield { about, problem: `lists [${listed}], and has sent [${preinscriptionIds}]`, repair }
  }
}

export const checks: Checks = {
  entities: {
    preinscription: savePreinscription,
    applicant: saveApplicant,
    ...unindexed('join-request', 'renewal-invitation', 'preinscription-periods', 'enrolment-form', 'latest-forms'),
  },
  checks: { applicants },
}
