import type { ReactNode } from 'react'
import { useWatch } from 'react-hook-form'
import { Link } from 'react-router-dom'
import { CATEGORY_IDS } from '#shared/money/accounting/accounting-rules'
import { ADMIN_PATHS } from '#shared/platform/paths'
import { Banner } from '../states'

const POSTED_BY: Record<string, { what: string; screen: string; path: string }> = {
  [CATEGORY_IDS.fees]: { what: "d'une adhésion", screen: 'Adhésions', path: ADMIN_PATHS.memberships },
  [CATEGORY_IDS.shopSales]: { what: "d'une commande", screen: 'Commandes', path: ADMIN_PATHS.orders },
}

/** Shows while the form's `categoryId` is one that another screen posts to by itself. */
export function CategoryAdvice(): ReactNode {
  const advice = POSTED_BY[useWatch({ name: 'categoryId' })]
  return (
    advice && (
      <Banner kind="info">
        <p>
          Le paiement {advice.what} se note dans <Link to={advice.path}>{advice.screen}</Link>. Saisi ici, il compterait
          deux fois.
        </p>
      </Banner>
    )
  )
}
