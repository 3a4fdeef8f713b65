import type { ReactNode } from 'react'
import { MyClaimsPage } from '../../features/money/claims/my-claims'
import { MyBankDetails } from '../../features/money/claims/transfers/my-bank-details'

export function ExpensesPage(): ReactNode {
  return <MyClaimsPage BankPanel={MyBankDetails} />
}
