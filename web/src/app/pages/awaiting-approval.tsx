import type { ReactNode } from 'react'
import { MyData } from '../../features/office/privacy/my-data'
import { Banner } from '../../ui/states'

/** The club holds data on someone before it lets them in, so their rights over it do not wait. */
export function AwaitingApproval(): ReactNode {
  return (
    <>
      <Banner kind="info">Votre compte attend la validation du club. Vous serez prévenu par email.</Banner>
      <MyData />
    </>
  )
}
