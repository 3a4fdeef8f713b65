import type { ReactNode } from 'react'
import type { OwnDue } from '#shared/money/dues/dues'
import { sum } from '#shared/platform/money'
import { useRead, useWrite } from '../../../lib/queries'
import { Amounts } from '../../../ui/money/amounts'
import { WaysToPay } from '../../../ui/money/ways-to-pay'
import { Loaded, Skeleton } from '../../../ui/states'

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
export function MyDues(): ReactNode {
  const start = useWrite('POST /api/me/checkouts')
  return (
    <Loaded
      query={useRead('GET /api/me/dues')}
      failure="Une erreur est survenue lors du chargement des sommes à régler"
      skeleton={<Skeleton count={1} height="4rem" />}
    >
      {({ items, credits, offer }) => (
        <>
          <Card title="À régler" dues={items}>
            {offer && <WaysToPay dues={items} offer={offer} start={(body) => start({ body })} />}
          </Card>
          <Card title="Le club vous doit" dues={credits}>
            <p className="muted small">Rapprochez-vous du trésorier pour ce remboursement.</p>
          </Card>
        </>
      )}
    </Loaded>
  )
}
