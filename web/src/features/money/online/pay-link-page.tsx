import { CircleCheck } from 'lucide-react'
import type { ReactNode } from 'react'
import { sum } from '#shared/platform/money'
import { hasCode } from '../../../lib/errors'
import { useRead, useWrite } from '../../../lib/queries'
import { useLinkValue } from '../../../lib/url-state'
import { Amounts } from '../../../ui/money/amounts'
import { WaysToPay } from '../../../ui/money/ways-to-pay'
import { Page } from '../../../ui/page'
import { Banner, Empty, Loaded } from '../../../ui/states'

/** Where a reminder sends someone who has no login. */
export function PayLinkPage(): ReactNode {
  const token = useLinkValue('token')
  const query = useRead('POST /api/public/payment-links/preview', { body: { token } })
  const start = useWrite('POST /api/public/payment-links/checkouts')
  return (
    <div className="narrow-page">
      <Page title="À régler">
        {hasCode(query.error, 'link_expired', 'invalid_input') ? (
          <Banner kind="error">
            <p>{query.error.message}</p>
          </Banner>
        ) : (
          <Loaded query={query} failure="Une erreur est survenue lors du chargement des sommes à régler.">
            {({ items, offer }) => {
              if (items.length === 0) return <Empty icon={CircleCheck} title="Tout est réglé. Merci !" />
              const rows = items.map(({ label, name, dueCents }): [string, number] => [`${label}, ${name}`, dueCents])
              return (
                <div className="card stack tight">
                  <Amounts rows={[...rows, ['Total', sum(items.map(({ dueCents }) => dueCents))]]} />
                  <WaysToPay dues={items} offer={offer} start={(body) => start({ body: { ...body, token } })} />
                </div>
              )
            }}
          </Loaded>
        )}
      </Page>
    </div>
  )
}
