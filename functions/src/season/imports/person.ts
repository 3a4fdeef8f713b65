import type { Contact, MemberDetails } from '#people/public'
import { cut, squash } from '#shared/platform/format'
import { IMPORT_FIELDS, type ImportField } from '#shared/season/imports/import-fields'
import type { NameOrder } from '#shared/season/imports/imports'
import type { Discipline } from '#shared/season/licences/disciplines'
import { contactsOfPhones, distinct, distinctPhones, isSameName, withPayer } from './contacts'
import { splitName, withoutTitle } from './names'
import { readPhones, type Phone } from './phones'
import { impliedCountry, readCountry, readPostalCode } from './places'
import * as values from './values'

/** What a row says of someone. A blank cell is an absent field. */
export interface Person extends MemberDetails {
  email?: string
  /** The address is that of someone who paid for them, and replaces no other. */
  isPayersEmail?: boolean
  contacts: Contact[]
  licenceNumber?: string
  rankings: Partial<Record<Discipline, string>>
  rankedOn?: string
  category?: string
  season?: number
}

export type Cells = Partial<Record<ImportField, string>>

export interface PersonReading {
  /** Not to be trusted if there are faults. */
  person: Person
  /** With one name column split in two. */
  cells: Cells
  faults: string[]
  warnings: string[]
  repairs: string[]
}

/** These say who someone is, so a fault refuses the row. Any other value is only left out, with a warning. */
const IDENTIFYING: ImportField[] = ['lastName', 'firstName', 'birthDate', 'email', 'licenceNumber']

export const quote = (field: ImportField, text: string): string =>
  `${IMPORT_FIELDS[field]} : « ${cut(text.replace(/\s+/g, ' '), 40)} »`

/** A file's columns say which name is which, and a match rewrites a member: Martin Thomas is not Thomas Martin. */
export const orderedName = ({ firstName, lastName }: MemberDetails): string =>
  `${squash(firstName)}|${squash(lastName)}`

const DOUBTS = {
  order: "est ambigu : indiquez l'ordre du nom et du prénom dans ce fichier",
  cut: 'est ambigu : corrigez la ligne, ou écrivez le NOM seul en majuscules',
}

function withNames(given: Cells, order: NameOrder | undefined, faults: string[]): Cells {
  const { title, name } = withoutTitle(given.fullName || given.lastName || '')
  const gender = given.gender || (title && 'value' in values.readGender(title) ? title : undefined)
  if (given.fullName && !(given.firstName && given.lastName)) {
    const { doubt, ...names } = splitName(given.fullName, order) ?? { lastName: name, doubt: undefined }
    if (doubt) faults.push(`${quote('fullName', given.fullName)} ${DOUBTS[doubt]}`)
    else if (!('firstName' in names)) faults.push(`${quote('fullName', given.fullName)} n'a pas un nom et un prénom`)
    return { ...given, ...names, gender }
  }
  if (!given.lastName) faults.push('Le nom manque')
  if (!given.firstName) faults.push('Le prénom manque')
  return { ...given, lastName: withoutTitle(given.lastName ?? '').name, gender }
}

const joined = (...words: (string | undefined)[]): string | undefined => words.filter(Boolean).join(' ') || undefined

export function readPerson(given: Cells, order: NameOrder | undefined, today: string): PersonReading {
  const [faults, warnings, repairs]: [string[], string[], string[]] = [[], [], []]
  const cells = withNames(given, order, faults)

  function read<Value>(
    field: ImportField,
    reader: (text: string) => values.Reading<Value>,
    text = cells[field],
  ): Value | undefined {
    if (!text || (reader !== values.readName && values.isNothing(text))) return undefined
    const reading = reader(text)
    if ('value' in reading) {
      if (reading.repair) repairs.push(`${IMPORT_FIELDS[field]} : ${reading.repair}`)
      return reading.value
    }
    if (IDENTIFYING.includes(field)) faults.push(`${quote(field, text)} ${reading.fault}`)
    else warnings.push(`${quote(field, text)} ${reading.fault}. Cette valeur n'est pas importée`)
  }
  const text = (field: ImportField, max: number): string | undefined =>
    read(field, (cell) => values.readText(cell, max))
  const day = (field: ImportField): string | undefined => read(field, (cell) => values.readPastDay(cell, today))

  // Two parents' addresses often share a cell.
  const addresses = /@.*@/s.test(cells.email ?? '') ? cells.email?.split(/[\s;,/]+(?:(?:et|ou) )?/) : undefined
  const [email, ...others] = (addresses ?? [cells.email])
    .slice(0, 3)
    .map((each) => read('email', values.readEmail, each))
  if (addresses) warnings.push('Plusieurs emails : le premier est le sien, les deux suivants ceux de ses contacts')

  const phones = (field: ImportField): Phone[] => read(field, readPhones) ?? []
  const guardians = (['contact1', 'contact2'] as const).map((contact) => {
    const name = joined(text(`${contact}FirstName`, 80), text(`${contact}Name`, 79))
    const numbers = phones(`${contact}Phone`)
    const guardian = { name, email: read(`${contact}Email`, values.readEmail), phone: numbers[0]?.number }
    return { guardian, more: contactsOfPhones(numbers, name ?? '') }
  })
  const [lastName = '', firstName = ''] = [read('lastName', values.readName), read('firstName', values.readName)]
  const birthDate = day('birthDate')
  const own = distinctPhones([...phones('phone'), ...phones('otherPhone')])

  const payer = {
    name: joined(text('payerFirstName', 80), text('payerName', 79)),
    email: read('payerEmail', values.readEmail),
  }
  const isPaidFor = Boolean(payer.name) && !isSameName(payer.name, `${firstName} ${lastName}`)
  const named: Contact[] = guardians.map(({ guardian }) => guardian)
  const isChild = birthDate
    ? `${Number(birthDate.slice(0, 4)) + 18}${birthDate.slice(4)}` > today
    : named.some(({ name }) => name)
  if (isPaidFor && !isChild && payer.email && !email)
    warnings.push(
      `L'email est celui de ${payer.name}, qui a payé : si cette fiche n'en a pas d'autre, il y donnera accès`,
    )
  const { kept: contacts, extra } = distinct([
    ...(isPaidFor && isChild ? withPayer(named, payer) : named),
    ...others.map((other) => ({ email: other })),
    ...contactsOfPhones(own),
    ...guardians.flatMap(({ more }) => more),
  ])
  for (const contact of extra)
    warnings.push(`Contact en trop, non importé : ${joined(contact.name, contact.email, contact.phone)}`)

  const country = read('country', readCountry) ?? impliedCountry(cells.postalCode, cells.city)
  const person: Person = {
    lastName,
    firstName,
    birthDate,
    gender: read('gender', values.readGender),
    email: email ?? payer.email,
    isPayersEmail: (isPaidFor && !email) || undefined,
    phone: own[0]?.number,
    address: text('address', 200),
    postalCode: read('postalCode', (code) => readPostalCode(code, country)),
    city: text('city', 80),
    country,
    contacts,
    licenceNumber: read('licenceNumber', values.readLicenceNumber),
    rankings: {
      singles: read('singles', values.readRanking),
      doubles: read('doubles', values.readRanking),
      mixed: read('mixed', values.readRanking),
    },
    rankedOn: day('rankedOn'),
    category: text('category', 40),
    season: read('season', values.readSeason),
  }
  if (person.postalCode && !country && !/^\d{5}$/.test(person.postalCode))
    warnings.push(`${quote('postalCode', person.postalCode)} n'est pas français, et le pays manque`)
  return { person, cells, faults, warnings, repairs }
}
