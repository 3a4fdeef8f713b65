import type { Contact, MemberDetails } from '#people/public'
import { cut, squash } from '#shared/platform/format'
import { IMPORT_FIELDS, type ImportField } from '#shared/season/imports/import-fields'
import type { Discipline } from '#shared/season/licences/disciplines'
import * as values from './values'

/** What a row says of someone. A blank cell is an absent field. */
export interface Person extends MemberDetails {
  email?: string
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

function withNames(cells: Cells, fullNameHeader: string, faults: string[]): Cells {
  if (cells.fullName && !(cells.firstName && cells.lastName)) {
    const [lastName, firstName] = values.splitName(cells.fullName, fullNameHeader) ?? []
    if (!lastName || !firstName)
      faults.push(`${quote('fullName', cells.fullName)} est ambigu : écrivez le NOM seul en majuscules`)
    return { ...cells, lastName, firstName }
  }
  if (!cells.lastName) faults.push('Le nom manque')
  if (!cells.firstName) faults.push('Le prénom manque')
  return cells
}

export function readPerson(given: Cells, fullNameHeader: string, today: string): PersonReading {
  const [faults, warnings, repairs]: [string[], string[], string[]] = [[], [], []]
  const cells = withNames(given, fullNameHeader, faults)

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

  const contacts: Contact[] = (['contact1', 'contact2'] as const).map((contact) => ({
    name: text(`${contact}Name`, 80),
    email: read(`${contact}Email`, values.readEmail),
    phone: read(`${contact}Phone`, values.readPhone),
  }))
  const person: Person = {
    lastName: read('lastName', values.readName) ?? '',
    firstName: read('firstName', values.readName) ?? '',
    birthDate: day('birthDate'),
    gender: read('gender', values.readGender),
    email,
    phone: read('phone', values.readPhone),
    address: text('address', 200),
    postalCode: read('postalCode', values.readPostalCode),
    city: text('city', 80),
    contacts: [...contacts, ...others.map((other) => ({ email: other }))].filter((contact) =>
      Object.values(contact).some(Boolean),
    ),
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
  return { person, faults, warnings, repairs }
}
