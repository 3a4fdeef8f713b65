import type { ReactNode } from 'react'
import { AdminPreinscriptions } from '../../features/season/enrolment/admin-preinscriptions'
import { EnrolDialog } from '../../features/season/memberships/enrol-dialog'

export function AdminPreinscriptionsPage(): ReactNode {
  return (
    <AdminPreinscriptions
      enrol={({ id, season }, onClose) => <EnrolDialog season={season} preinscriptionId={id} onClose={onClose} />}
    />
  )
}
