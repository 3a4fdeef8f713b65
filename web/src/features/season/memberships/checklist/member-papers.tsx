import { FilePen } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { seasonName } from '#shared/platform/season'
import type { Checklist } from '#shared/season/memberships/checklist'
import { ALL_PIECES, PIECES } from '#shared/season/memberships/checklist-rules'
import { Button } from '../../../../ui/button'
import { Facts } from '../../../../ui/facts'
import { Card } from '../../../../ui/page'
import { Badge } from '../../../../ui/states'
import { PaperDialog } from './paper-dialog'
import { STATES } from './pieces'
import './checklist.css'

export function MemberPapers({ checklist }: { checklist: Checklist }): ReactNode {
  const [isOpen, setIsOpen] = useState(false)
  return (
    <Card
      title={`Dossier ${seasonName(checklist.season)}`}
      actions={
        <Button icon={FilePen} onClick={() => setIsOpen(true)}>
          Noter les documents reçus
        </Button>
      }
    >
      <Facts
        of={ALL_PIECES.map((piece) => {
          const state = STATES[piece](checklist)
          return [PIECES[piece], checklist.missing.includes(piece) ? <Badge tone="yellow">{state}</Badge> : state]
        })}
      />
      {isOpen && <PaperDialog checklist={checklist} onClose={() => setIsOpen(false)} />}
    </Card>
  )
}
