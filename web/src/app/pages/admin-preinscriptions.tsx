import type { ReactNode } from 'react'
import { EnrolDialog } from '../../features/memberships/enrol-dialog'
import { AdminPreinscriptions } from '../../features/preinscriptions/admin-preinscriptions'

export function AdminPreinscriptionsPage(): ReactNode {
  return (
    <AdminPreinscriptions
      enrol={({ id, season }, onClose) => <EnrolDialog season={season} preinscriptionId={id} onClose={onClose} />}
    />
  )
}
