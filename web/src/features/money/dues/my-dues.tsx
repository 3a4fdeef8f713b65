import type { ReactNode } from 'react'
import type { FamilyDues, OwnDue } from '#shared/money/dues/dues'
import { sum } from '#shared/platform/money'
import { useWrite } from '../../../lib/queries'
import { Amounts } from '../../../ui/money/amounts'
import { WaysToPay } from '../../../ui/money/ways-to-pay'

function Card({ title, dues, children }: { title: string; dues: OwnDue[]; children: ReactNode }): ReactNode {
  const rows = dues.map(({ label, name, dueCents }): [string, number] => [`${label}, ${name}`, Math.abs(dueCents)])
  return (
    dues.length > 0 && (
      <section className="card stack tight" aria-label={title}>
        <h2>{title}</h2>
        <Amounts rows={[...rows, ['Total', sum(rows.map(([, cents]) => cents))]]} />
        {children}
      </section>
    )
  )
}

/** All that the family owes, or is owed. Nothing shows once all is settled. */
export function MyDues({ items, credits, offer }: FamilyDues): ReactNode {
  const start = useWrite('POST /api/me/checkouts')
  return (
    <>
      <Card title="À régler" dues={items}>
        {offer && <WaysToPay dues={items} offer={offer} start={(body) => start({ body })} />}
      </Card>
      <Card title="Le club vous doit" dues={credits}>
        <p className="muted small">Rapprochez-vous du trésorier pour ce remboursement.</p>
      </Card>
    </>
  )
}
