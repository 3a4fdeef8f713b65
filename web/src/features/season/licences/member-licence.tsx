import { Pencil } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { LicenceRow } from '#shared/season/licences/licences'
import { Button } from '../../../ui/button'
import { Facts } from '../../../ui/facts'
import { Card } from '../../../ui/page'
import { formatRankings, SOURCE_LABELS } from './labels'
import { LicenceDialog } from './licence-dialog'
import { StatusBadge } from './licence-status'

export function MemberLicenceCard({ member }: { member: LicenceRow }): ReactNode {
  const [isOpen, setIsOpen] = useState(false)
  const { licence } = member
  return (
    <Card
      title="Licence"
      actions={
        <Button icon={Pencil} onClick={() => setIsOpen(true)}>
          {licence ? 'Modifier la licence' : 'Saisir la licence'}
        </Button>
      }
    >
      <Facts
        of={[
          ['État', <StatusBadge key="status" member={member} />],
          ['Numéro', licence?.number],
          ['Classements', licence && formatRankings(licence.rankings)],
          ['Source', licence && SOURCE_LABELS[licence.source]],
        ]}
      />
      {isOpen && <LicenceDialog member={member} onClose={() => setIsOpen(false)} />}
    </Card>
  )
}
