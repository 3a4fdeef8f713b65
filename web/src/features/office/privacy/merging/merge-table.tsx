import type { ReactNode } from 'react'
import type { MergeSide } from '#shared/office/privacy/merging'
import { GENDER_LABELS } from '#shared/people/genders'
import { MERGED_FIELDS, type MergedField } from '#shared/people/members/family-rules'
import type { User } from '#shared/people/members/members'
import { formatDate, fullName } from '#shared/platform/format'

const LABELS: Record<MergedField, string> = {
  firstName: 'Prénom',
  lastName: 'Nom',
  birthDate: 'Date de naissance',
  gender: 'Genre',
  phone: 'Téléphone',
  address: 'Adresse',
  postalCode: 'Code postal',
  city: 'Ville',
}

function shown(side: MergeSide, field: MergedField): string | undefined {
  if (field === 'postalCode' && side.postalCode && side.country) return `${side.postalCode} (${side.country})`
  if (field === 'birthDate') return side.birthDate && formatDate(side.birthDate)
  return field === 'gender' ? side.gender && GENDER_LABELS[side.gender] : side[field]
}

const contactsOf = ({ email, contacts = [] }: MergeSide): string =>
  [email, ...contacts.map((contact) => Object.values(contact).join(' '))].filter(Boolean).join('\n')

/** The label has its own line, so that two columns fit a phone. */
function Line({ label, cells }: { label: string; cells: ReactNode[] }): ReactNode {
  if (!cells.some(Boolean)) return null
  return (
    <tbody>
      <tr>
        <th colSpan={2} scope="rowgroup">
          {label}
        </th>
      </tr>
      <tr>
        {cells.map((cell, index) => (
          <td key={index} className="lines">
            {cell || '–'}
          </td>
        ))}
      </tr>
    </tbody>
  )
}

interface Props {
  kept: MergeSide
  duplicate: MergeSide
  users: User[]
  take: MergedField[]
  onTake: (take: MergedField[]) => void
}

export function MergeTable({ kept, duplicate, users, take, onTake }: Props): ReactNode {
  const sides = [kept, duplicate]
  const namesOf = (test: (user: User) => boolean): string => users.filter(test).map(fullName).join('\n')
  const facts: Record<string, (side: MergeSide) => ReactNode> = {
    Compte: ({ account }) => account?.email,
    Contacts: contactsOf,
    Responsables: ({ guardianIds }) => namesOf(({ account }) => guardianIds.includes(account?.id ?? '')),
    'Responsable de': ({ account }) => namesOf(({ guardianIds }) => guardianIds.includes(account?.id ?? '')),
    'Fiche créée le': ({ createdAt }) => formatDate(createdAt),
  }

  function choices(field: MergedField): ReactNode[] {
    const values = sides.map((side) => shown(side, field))
    if (!values.every(Boolean) || values[0] === values[1]) return values
    const others = take.filter((each) => each !== field)
    return values.map((value, index) => (
      <label key={index} className="choice">
        <input
          type="radio"
          name={field}
          checked={take.includes(field) === (index === 1)}
          onChange={() => onTake(index === 1 ? [...others, field] : others)}
        />
        {value}
      </label>
    ))
  }

  return (
    <table className="merge-table">
      <thead>
        <tr>
          <th scope="col">Fiche conservée</th>
          <th scope="col">Doublon</th>
        </tr>
      </thead>
      {MERGED_FIELDS.map((field) => (
        <Line key={field} label={LABELS[field]} cells={choices(field)} />
      ))}
      {Object.entries(facts).map(([label, fact]) => (
        <Line key={label} label={label} cells={sides.map(fact)} />
      ))}
      {Object.keys({ ...kept.holdings, ...duplicate.holdings }).map((heading) => (
        <Line key={heading} label={heading} cells={sides.map(({ holdings }) => holdings[heading])} />
      ))}
    </table>
  )
}
