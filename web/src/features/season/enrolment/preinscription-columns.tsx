import { TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import type { ListedPreinscription as Row } from '#shared/season/enrolment/preinscriptions'
import type { Column, Filter } from '../../../ui/data-list/data-list'
import { MemberLink } from '../../../ui/people/member-link'
import { Badge } from '../../../ui/states'

/** Lets an address wrap between its words. */
const breakable = (email: string): ReactNode =>
  email.split(/(?=[@.])/).flatMap((part, index) => [<wbr key={index} />, part])

export const COLUMNS: Column<Row>[] = [
  {
    key: 'lastName',
    label: 'Nom',
    value: ({ lastName }) => lastName,
    render: ({ memberId, lastName, email, flagged }) => (
      <>
        <MemberLink id={memberId}>{lastName}</MemberLink>{' '}
        {flagged && (
          <Badge tone="yellow" icon={TriangleAlert}>
            Doublon possible
          </Badge>
        )}
        <p className="muted small">{breakable(email)}</p>
      </>
    ),
  },
  {
    key: 'firstName',
    label: 'Prénom',
    value: ({ firstName }) => firstName,
    render: ({ firstName }) => <span className="whole-words">{firstName}</span>,
  },
  { key: 'birthDate', label: 'Date de naissance', type: 'date', value: ({ birthDate }) => birthDate },
  { key: 'email', label: 'Email', value: ({ email }) => email, only: 'export' },
  {
    key: 'plan',
    label: 'Licence',
    value: ({ planName }) => planName,
    render: ({ planName }) => <span className="whole-words">{planName}</span>,
  },
  { key: 'price', label: 'Prix', type: 'money', value: ({ priceCents }) => priceCents },
  { key: 'date', label: "Date d'inscription", type: 'date', value: ({ createdAt }) => createdAt },
  { key: 'flag', label: 'À vérifier', value: ({ flagged }) => (flagged ? 'Doublon possible' : ''), only: 'export' },
  { key: 'enrolled', label: 'Adhésion', value: ({ enrolled }) => (enrolled ? 'Enregistrée' : ''), only: 'export' },
]

export const PROGRESS: Filter<Row> = {
  key: 'progress',
  label: 'Adhésion',
  all: 'Tous les états',
  options: [
    { value: 'waiting', label: 'À valider' },
    { value: 'enrolled', label: 'Adhésion enregistrée' },
  ],
  test: ({ enrolled }, value) => enrolled === (value === 'enrolled'),
}
