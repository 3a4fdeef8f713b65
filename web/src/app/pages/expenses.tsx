import type { ReactNode } from 'react'
import { MyClaimsPage } from '../../features/claims/my-claims'
import { MyBankDetails } from '../../features/transfers/my-bank-details'

export function ExpensesPage(): ReactNode {
  return <MyClaimsPage BankPanel={MyBankDetails} />
}
