import type { Reader } from '#core/holdings'
import type { Account, Member } from '#core/people'
import { ACCOUNT_STATUS_LABELS } from '#shared/account-status'
import { formatDate, formatDateTime } from '#shared/format'
import { GENDER_LABELS } from '#shared/genders'
import { ROLE_LABELS } from '#shared/roles'

const accountRow = (account: Account): object => ({
  Email: account.email,
  Statut: ACCOUNT_STATUS_LABELS[account.status],
  Rôles: account.roles.map((role) => ROLE_LABELS[role]).join(', '),
  'Créé le': formatDateTime(account.createdAt),
  'Conditions acceptées le': account.termsAcceptedAt && formatDateTime(account.termsAcceptedAt),
  'Dernière connexion': account.signedInOn && formatDate(account.signedInOn),
})

/** The member's own item, and the reader's account if it is theirs. */
export function readProfile(member: Member, account: Account, reader: Reader): Record<string, object[]> {
  const isShown = (email = ''): boolean => reader.isAlone || reader.emails.includes(email)
  const profile = {
    Prénom: member.firstName,
    Nom: member.lastName,
    'Date de naissance': member.birthDate && formatDate(member.birthDate),
    Genre: member.gender && GENDER_LABELS[member.gender],
    Téléphone: member.phone,
    Adresse: member.address,
    'Code postal': member.postalCode,
    Ville: member.city,
    'Email noté par le club': isShown(member.email) ? member.email : undefined,
    'Fiche créée le': formatDate(member.createdAt),
  }
  return {
    Profil: [profile],
    Compte: member.accountId === account.id ? [accountRow(account)] : [],
    Contacts: (member.contacts ?? [])
      .filter(({ email }) => isShown(email))
      .map(({ name, email, phone }) => ({ Nom: name, Email: email, Téléphone: phone })),
  }
}
