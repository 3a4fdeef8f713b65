import { addPerson, type Person } from '#local/client'
import { optimistically, transact } from '#platform/writes'
import type { AccountStatus } from '#shared/people/accounts/account-status'
import type { Gender } from '#shared/people/genders'
import { parisDate } from '#shared/platform/format'
import type { Role } from '#shared/platform/roles'
import { changeAccount, requireAccount } from './accounts/store'
import { tie } from './members/families/ties'
import { replaceMember } from './members/store'
import { requireMember, type MemberDetails } from './records'

export interface Cast {
  admin: Person
  treasurer: Person
  coach: Person
  member: Person
  /** The member's child. */
  childId: string
  /** Members who have no login. */
  adultIds: string[]
  youthIds: string[]
}

// Everyone is named after a stroke or a piece of kit, so that nobody can be taken for a real person.
const ADULTS = [
  'Inès Dégagé',
  'Karim Revers',
  'Élodie Cordage',
  'Mathis Drive',
  'Sofia Tamis',
  'Yann Grip',
  'Chloé Rush',
  'Noël Liège',
  'Maëlle Couloir',
  'Omar Contre-Amorti',
]
const YOUTHS = ['Zoé Plumette', 'Hugo Petitlob', 'Lina Raquette', 'Sacha Service', 'Jade Tournoyante']

const bornYearsAgo = (age: number): string =>
  `${Number(parisDate(new Date()).slice(0, 4)) - age - 1}-0${(age % 9) + 1}-1${age % 10}`

function named(name: string, age: number): MemberDetails & { birthDate: string } {
  const [firstName = '', lastName = ''] = name.split(' ')
  return { firstName, lastName, birthDate: bornYearsAgo(age) }
}

export function adult(name: string, age: number, gender: Gender): MemberDetails {
  // 06 39 98 is a range set aside for fiction.
  const contact = {
    phone: `06 39 98 00 ${age}`,
    address: `${age} rue du Filet`,
    city: 'Plumeville',
    postalCode: '67999',
  }
  return { ...named(name, age), ...contact, gender }
}

/** The first guardian adds the child. The others are tied in the table, since inviting them would mail them. */
export async function addChild([parent, ...others]: [Person, ...Person[]], details: MemberDetails): Promise<string> {
  const { id } = await parent.call('POST /api/me/members', { body: { birthDate: bornYearsAgo(10), ...details } })
  for (const { accountId } of others)
    await optimistically(async () => transact(tie(await requireAccount(accountId), await requireMember(id))))
  return id
}

/** Leaves an invited person as signing up would have, without its mails and its wait. */
export async function asSignedUp(person: Person, status: AccountStatus = 'active'): Promise<Person> {
  const [account, member] = await Promise.all([requireAccount(person.accountId), requireMember(person.memberId)])
  await transact([
    ...(await changeAccount(account, { status, acceptedAt: undefined, termsAcceptedAt: account.createdAt })),
    replaceMember(member, { ...member, isVouchedFor: undefined }),
  ])
  return person
}

export async function seedPeople(site: string, admin: Person): Promise<Cast> {
  const login = (name: string, roles: Role[], details: MemberDetails): Promise<Person> =>
    addPerson(site, { email: `${name}@example.org`, roles, details })
  const withoutLogin = (names: string[], firstAge: number, step: number): Promise<string[]> =>
    Promise.all(
      names.map(
        async (name, index) =>
          (await admin.call('POST /api/members', { body: named(name, firstAge + index * step) })).id,
      ),
    )

  await asSignedUp(await login('newcomer', [], adult('Nadia Débutante', 26, 'female')), 'pending')
  await asSignedUp(await login('trial', [], adult('Tristan Essai', 31, 'male')))
  await login('secretary', ['secretary'], adult('Solène Fautedepied', 49, 'female'))

  // A misspelt duplicate, for an admin to merge.
  await withoutLogin(['Yan Grip'], 42, 0)

  const member = await login('member', [], adult('Camille Volant', 38, 'female'))
  return {
    admin,
    member,
    treasurer: await login('treasurer', ['treasurer'], adult('Thierry Filet', 57, 'male')),
    coach: await login('coach', ['coach'], adult('Corentin Amorti', 29, 'male')),
    childId: await addChild([member], { ...named('Léo Volant', 11), gender: 'male' }),
    adultIds: await withoutLogin(ADULTS, 22, 4),
    youthIds: await withoutLogin(YOUTHS, 10, 1),
  }
}
