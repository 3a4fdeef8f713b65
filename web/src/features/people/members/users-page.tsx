import { KeyRound, Merge, Pencil, Trash2, Upload, UserPlus, Users, UsersRound, type LucideIcon } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { User } from '#shared/people/members/members'
import { fullName } from '#shared/platform/format'
import { ADMIN_PATHS } from '#shared/platform/paths'
import { useHolds } from '../../../lib/me'
import { useList } from '../../../lib/queries'
import { Button, IconButton, LinkButton } from '../../../ui/button'
import { DataList } from '../../../ui/data-list/data-list'
import { Page } from '../../../ui/page'
import { Empty } from '../../../ui/states'
import { AccountAction, AccountDialog } from './account-dialog'
import { AddUser } from './add-user'
import { DeleteUser } from './delete-user'
import { EditUser } from './edit-user'
import { GuardiansDialog } from './guardians-dialog'
import { standingOf } from './labels'
import { USER_FILTERS, userColumns } from './user-columns'
import './users-page.css'

type RowDialog = 'edit' | 'account' | 'family' | 'delete'
type Opened = { dialog: 'add' } | { dialog: RowDialog; user: User }

export function UsersPage(): ReactNode {
  const query = useList('GET /api/users', { query: {} })
  const users = query.data ?? query.firstRows ?? []
  const isAdmin = useHolds('admin')
  const [opened, setOpened] = useState<Opened>()
  const close = (): void => setOpened(undefined)
  // A dialog follows the list, and outlives its row.
  const latest = (user: User): User => users.find(({ id }) => id === user.id) ?? user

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
        columns={userColumns(users, query.firstPage.data?.mailTroubles)}
        search="Rechercher un nom, un email..."
        filters={USER_FILTERS}
        actions={actions}
        empty={<Empty icon={Users} title="Aucun utilisateur" />}
      />
      {opened?.dialog === 'add' && <AddUser onClose={close} />}
      {opened?.dialog === 'edit' && <EditUser user={latest(opened.user)} onClose={close} />}
      {opened?.dialog === 'account' && <AccountDialog user={opened.user} onClose={close} />}
      {/* These two name relatives, who may be on any page of the list. */}
      {opened?.dialog === 'family' && query.data && (
        <GuardiansDialog user={latest(opened.user)} users={users} onClose={close} />
      )}
      {opened?.dialog === 'delete' && query.data && <DeleteUser user={opened.user} users={users} onClose={close} />}
    </Page>
  )
}
