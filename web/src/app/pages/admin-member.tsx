import { UserX } from 'lucide-react'
import type { ReactNode } from 'react'
import { Navigate, useParams } from 'react-router-dom'
import type { MemberPage } from '#shared/office/member-page/member-page'
import { formatDate, fullName } from '#shared/platform/format'
import { memberPath } from '#shared/platform/paths'
import { MemberAttendanceCard } from '../../features/life/groups/member-attendance'
import { MemberGroups } from '../../features/life/groups/member-groups'
import { MemberDues } from '../../features/money/dues/member-dues'
import { Emergency, Family, History } from '../../features/office/member-page/cards'
import { ChangeGuardians, MemberRecord } from '../../features/people/members/member-record'
import { MemberLicenceCard } from '../../features/season/licences/member-licence'
import { MemberPapers } from '../../features/season/memberships/checklist/member-papers'
import { MemberFees } from '../../features/season/memberships/member-fees'
import { useRead } from '../../lib/queries'
import { Facts } from '../../ui/facts'
import { Card, Page } from '../../ui/page'
import { Empty, Loaded } from '../../ui/states'
import './admin-member.css'

/** The server has left out what this role may not see. */
function Parts({ page }: { page: MemberPage }): ReactNode {
  const { id, record, emergency, family, groups, fees, dues, checklists, licence, attendance, history } = page
  return (
    <div className="member-parts">
      {record && <MemberRecord user={record} />}
      {emergency && <Emergency {...emergency} />}
      {family && <Family relatives={family} actions={record && <ChangeGuardians user={record} />} />}
      {groups && <MemberGroups member={page} places={groups} />}
      {fees && <MemberFees memberId={id} fees={fees} />}
      {dues && <MemberDues dues={dues} />}
      {checklists?.map((checklist) => (
        <MemberPapers key={checklist.season} checklist={checklist} />
      ))}
      {page.answers && (
        <Card title="Réponses à l'inscription">
          <Facts of={page.answers.map(({ label, value }) => [label, value])} />
        </Card>
      )}
      {licence && <MemberLicenceCard member={licence} />}
      {attendance && <MemberAttendanceCard member={page} {...attendance} />}
      {history && <History memberId={id} lines={history} />}
    </div>
  )
}

export function AdminMemberPage(): ReactNode {
  const { id = '' } = useParams()
  const query = useRead('GET /api/people/{id}', { params: { id } })
  if (query.data && query.data.id !== id) return <Navigate to={memberPath(query.data.id)} replace />
  return (
    <Page title={query.data ? fullName(query.data) : 'Fiche de membre'}>
      <Loaded query={query} failure="Une erreur est survenue lors du chargement de la fiche.">
        {(page) =>
          page.erasedAt ? (
            <Empty icon={UserX} title={`Cette fiche a été effacée le ${formatDate(page.erasedAt)}`}>
              Seuls restent les montants que la comptabilité doit conserver.
            </Empty>
          ) : (
            <Parts key={id} page={page} />
          )
        }
      </Loaded>
    </Page>
  )
}
