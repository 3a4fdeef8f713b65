import type { ReactNode } from 'react'
import type { TroubledAddress } from '#shared/people/accounts/preferences'
import { ageOn } from '#shared/people/age-category'
import { GENDER_LABELS } from '#shared/people/genders'
import type { ListedUser } from '#shared/people/members/members'
import { formatList, fullName, parisDate } from '#shared/platform/format'
import { ROLE_LABELS } from '#shared/platform/roles'
import { toOptions } from '../../../ui/control'
import type { Column, Filter } from '../../../ui/data-list/data-list'
import { MailTroubleButton } from '../../../ui/people/mail-trouble'
import { MemberLink } from '../../../ui/people/member-link'
import { Badge } from '../../../ui/states'
import { guardianNames, rolesOf, standingOf, STANDINGS } from './labels'

const exported = (key: string, label: string, value: Column<ListedUser>['value']): Column<ListedUser> => ({
  key,
  label,
  value,
  only: 'export',
})

const groupsOf = ({ groupNames }: ListedUser): string => groupNames.join(', ')

const inWholeWords = (text?: string): ReactNode => text && <p className="user-words">{text}</p>

export function userColumns(users: ListedUser[], troubles: TroubledAddress[] = []): Column<ListedUser>[] {
  const today = parisDate(new Date())
  const guardiansOf = guardianNames(users)
  function reachedAt(user: ListedUser): string {
    if (user.account) return user.account.email
    if (user.guardianIds.length > 0) return `Via ${formatList(guardiansOf(user))}`
    return user.email ?? user.contacts?.find(({ email }) => email)?.email ?? 'N/A'
  }
  return [
    {
      key: 'name',
      label: 'Utilisateur',
      value: (user) => `${user.lastName} ${user.firstName}`,
      render: (user) => (
        <span className="user-name">
          <MemberLink id={user.id}>{fullName(user)}</MemberLink>
          <Badge tone={STANDINGS[standingOf(user)].tone}>{STANDINGS[standingOf(user)].label}</Badge>
        </span>
      ),
    },
    { key: 'age', label: 'Âge', type: 'number', value: ({ birthDate }) => birthDate && ageOn(birthDate, today) },
    {
      key: 'plan',
      label: 'Forfait',
      value: ({ planName }) => planName,
      render: ({ planName }) => inWholeWords(planName),
    },
    { key: 'groups', label: 'Groupe', value: groupsOf, render: (user) => inWholeWords(groupsOf(user)) },
    { key: 'roles', label: 'Rôle', value: rolesOf, render: (user) => inWholeWords(rolesOf(user)) },
    {
      key: 'email',
      label: 'Contact',
      value: (user) => user.account?.email ?? user.email,
      render: (user) => (
        <div className="user-contact">
          {reachedAt(user)}
          {user.phone && <p className="muted small">{user.phone}</p>}
          {troubles
            .filter(({ members }) => members.some(({ id }) => id === user.id))
            .map((trouble) => (
              <MailTroubleButton key={trouble.id} trouble={trouble} />
            ))}
        </div>
      ),
    },
    {
      key: 'created',
      label: "Date d'inscription",
      type: 'date',
      value: (user) => parisDate(user.createdAt),
      only: 'export',
    },
    exported('lastName', 'Nom', (user) => user.lastName),
    exported('firstName', 'Prénom', (user) => user.firstName),
    exported('status', 'Statut', (user) => STANDINGS[standingOf(user)].label),
    exported('phone', 'Téléphone', (user) => user.phone),
    { ...exported('birthDate', 'Date de naissance', (user) => user.birthDate), type: 'date' },
    exported('gender', 'Genre', (user) => user.gender && GENDER_LABELS[user.gender]),
    exported('address', 'Adresse', (user) => user.address),
    exported('postalCode', 'Code postal', (user) => user.postalCode),
    exported('city', 'Ville', (user) => user.city),
    exported('country', 'Pays', (user) => user.country),
    exported('guardians', 'Responsables', (user) => guardiansOf(user).join(', ')),
    exported('contacts', 'Contacts', (user) => user.contacts?.map((each) => Object.values(each).join(' ')).join(', ')),
  ]
}

export const USER_FILTERS: Filter<ListedUser>[] = [
  {
    key: 'status',
    label: 'Statut',
    all: 'Tous les statuts',
    options: Object.entries(STANDINGS).map(([value, { label }]) => ({ value, label })),
    test: (user, standing) => standingOf(user) === standing,
  },
  {
    key: 'role',
    label: 'Rôle',
    all: 'Tous les rôles',
    options: toOptions(ROLE_LABELS),
    test: ({ account }, role) => account?.roles.some((held) => held === role) ?? false,
  },
]
