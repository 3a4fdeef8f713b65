import { Plus } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { parisDate } from '#shared/platform/format'
import { formatEuros } from '#shared/platform/money'
import { likelySeason, seasonName, seasonOf } from '#shared/platform/season'
import type { MembershipView } from '#shared/season/memberships/memberships'
import { useNow } from '../../../lib/store'
import { Button } from '../../../ui/button'
import { Card } from '../../../ui/page'
import { EnrolDialog } from './enrol-dialog'
import { MembershipDialog } from './membership-dialog'
import { StandingBadge } from './standing'
import './memberships.css'

export function MemberFees({ memberId, fees }: { memberId: string; fees: MembershipView[] }): ReactNode {
  const [opened, setOpened] = useState<number>()
  const [enrolling, setEnrolling] = useState<number>()
  const today = parisDate(useNow())
  const lacking = [...new Set([seasonOf(today), likelySeason(today)])].filter(
    (season) => !fees.some((fee) => fee.season === season && !fee.cancelledAt),
  )
  const actions = lacking.map((season) => (
    <Button key={season} icon={Plus} onClick={() => setEnrolling(season)}>
      Adhésion {seasonName(season)}
    </Button>
  ))

  return (
    <Card title="Adhésions" actions={actions.length > 0 && actions}>
      {fees.length === 0 ? (
        <p className="muted">Aucune adhésion.</p>
      ) : (
        <ul className="ruled">
          {fees.map((fee) => (
            <li key={fee.season}>
              <div>
                {seasonName(fee.season)} · {fee.planName} <StandingBadge membership={fee} />
                <p className="muted small">
                  Payé {formatEuros(fee.paidCents)}
                  {fee.dueCents > 0 && ` · reste ${formatEuros(fee.dueCents)}`}
                  {fee.dueCents < 0 && ` · à rembourser ${formatEuros(-fee.dueCents)}`}
                </p>
              </div>
              <Button
                kind="quiet"
                aria-label={`Ouvrir l'adhésion ${seasonName(fee.season)}`}
                onClick={() => setOpened(fee.season)}
              >
                Ouvrir
              </Button>
            </li>
          ))}
        </ul>
      )}
      {opened && <MembershipDialog season={opened} memberId={memberId} onClose={() => setOpened(undefined)} />}
      {enrolling && <EnrolDialog season={enrolling} memberId={memberId} onClose={() => setEnrolling(undefined)} />}
    </Card>
  )
}
