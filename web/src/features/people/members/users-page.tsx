import { KeyRound, Merge, Pencil, Trash2, Upload, UserPlus, Users, UsersRound, type LucideIcon } from 'lucide-react'
import { lazy, Suspense, useMemo, useState, type ReactNode } from 'react'
import type { User } from '#shared/people/members/members'
import { fullName } from '#shared/platform/format'
import { ADMIN_PATHS } from '#shared/platform/paths'
import { useHeldList, useStill } from '../../../lib/held-lists'
import { useHolds } from '../../../lib/me'
import { Button, IconButton, LinkButton } from '../../../ui/button'
import { DataList } from '../../../ui/data-list/data-list'
import { Page } from '../../../ui/page'
import { Empty } from '../../../ui/states'
import { AccountAction } from './account-action'
import { standingOf } from './labels'
import { USER_FILTERS, userColumns } from './user-columns'
import type { Opened, RowDialog } from './user-dialogs'
import './users-page.css'

// Forms weigh more than all the rest of the screen, so they come after the list.
const UserDialog = lazy(async () => ({ default: (await import('./user-dialogs')).UserDialog }))

export function UsersPage(): ReactNode {
  const query = useHeldList('GET /api/users', { query: {} })
  const users = query.firstRows
  const isWhole = query.data !== undefined
  const troubles = query.firstPage.data?.mailTroubles
  const columns = useMemo(() => userColumns(users ?? [], troubles), [users, troubles])
  const isAdmin = useHolds('admin')
  const [opened, setOpened] = useState<Opened>()
  useStill(query.data)

  function actions(user: User): ReactNode {
    // Only an admin changes a member of staff.
    if (!isAdmin && user.account?.roles.length) return null
    const open = (dialog: RowDialog, icon: LucideIcon, verb: string): ReactNode => (
      <IconButton icon={icon} label={`${verb} ${fullName(user)}`} onClick={() => setOpened({ dialog, user })} />
    )
    return (
      <>
        {user.account && ['pending', 'newcomer'].includes(standingOf(user)) && (
          <AccountAction action="approve" accountId={user.account.id} name={fullName(user)} />
        )}
        {open('edit', Pencil, 'Modifier')}
        {open('account', KeyRound, 'Gérer le compte de')}
        {open('family', UsersRound, 'Voir la famille de')}
        {isAdmin && open('delete', Trash2, 'Supprimer')}
      </>
    )
  }

  return (
    <Page
      title="Gestion des utilisateurs"
      actions={
        <>
          <LinkButton icon={Upload} to={ADMIN_PATHS.import}>
            Importer
          </LinkButton>
          <LinkButton icon={Merge} to={ADMIN_PATHS.duplicates}>
            Doublons
          </LinkButton>
          <Button kind="primary" icon={UserPlus} onClick={() => setOpened({ dialog: 'add' })}>
            Ajouter un utilisateur
          </Button>
        </>
      }
    >
      <DataList
        name="Utilisateurs"
        query={query}
        failure="Une erreur est survenue lors du chargement des utilisateurs."
        columns={columns}
        search="Rechercher un nom, un email..."
        filters={USER_FILTERS}
        actions={actions}
        empty={<Empty icon={Users} title="Aucun utilisateur" />}
      />
      <Suspense>
        {(opened || isWhole) && (
          <UserDialog opened={opened} users={users ?? []} isWhole={isWhole} onClose={() => setOpened(undefined)} />
        )}
      </Suspense>
    </Page>
  )
}
