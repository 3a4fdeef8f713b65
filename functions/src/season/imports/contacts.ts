import type { Contact } from '#people/public'
import { MAX_CONTACTS } from '#shared/people/members/family-rules'
import { cut, fold, squash } from '#shared/platform/format'
import type { Phone } from './phones'

const RELATIVE =
  /\b(?:mere|pere|maman|papa|parents?|tut(?:eur|rice)|mamie|papi|papy|oncle|tante|nounou|conjointe?|mari|epouse?)\b/

const digitsOf = (phone = ''): string => phone.replace(/\D/g, '').slice(-9)
const wordsOf = (name = ''): string => fold(name).split(' ').sort().join(' ')
export const isSameName = (one?: string, other?: string): boolean => Boolean(one) && wordsOf(one) === wordsOf(other)

/** The numbers that a profile or a contact has no field for, and one that is said to be a relative's. */
export function contactsOfPhones(phones: Phone[], name?: string): Contact[] {
  return phones.flatMap(({ number, remark }, index) =>
    index > 0 || (name === undefined && RELATIVE.test(fold(remark ?? '')))
      ? { name: cut([name, remark].filter(Boolean).join(', '), 80) || undefined, phone: number }
      : [],
  )
}

/** Whoever paid for a child is a guardian, and is often named twice. */
export function withPayer(contacts: Contact[], payer: Contact): Contact[] {
  const at = contacts.findIndex(({ name, email }) => isSameName(name, payer.name) || (email && email === payer.email))
  const known = contacts[at]
  if (!known) return [...contacts, payer]
  return contacts.with(at, { ...known, name: known.name ?? payer.name, email: known.email ?? payer.email })
}

/** Without the blank ones, nor a bare number or address that an earlier one has. */
export function distinct(contacts: Contact[]): { kept: Contact[]; extra: Contact[] } {
  const filled = contacts.filter((contact) => Object.values(contact).some((value: string) => value && squash(value)))
  const all = filled.filter(
    ({ name, email, phone }, index) =>
      !filled
        .slice(0, index)
        .some(
          (other) =>
            (!name || isSameName(name, other.name)) &&
            (!email || email === other.email) &&
            (!phone || digitsOf(phone) === digitsOf(other.phone)),
        ),
  )
  return { kept: all.slice(0, MAX_CONTACTS), extra: all.slice(MAX_CONTACTS) }
}

export const distinctPhones = (phones: Phone[]): Phone[] =>
  phones.filter(({ number }, index) => phones.findIndex((each) => digitsOf(each.number) === digitsOf(number)) === index)
