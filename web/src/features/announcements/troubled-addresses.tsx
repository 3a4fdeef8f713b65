import { MailCheck } from 'lucide-react'
import type { ReactNode } from 'react'
import { MAIL_TROUBLE_LABELS } from '#shared/mail-topics'
import type { TroubledAddress } from '#shared/preferences'
import { useList } from '../../lib/queries'
import { DataList, type Column } from '../../ui/data-list/data-list'
import { MailTroubleButton } from '../../ui/people/mail-trouble'
import { Empty } from '../../ui/states'

const COLUMNS: Column<TroubledAddress>[] = [
  { key: 'email', label: 'Adresse', value: ({ email }) => email },
  { key: 'members', label: 'Membres', value: ({ members }) => members.map(({ name }) => name).join(', ') },
  {
    key: 'kind',
    label: 'Motif',
    value: ({ kind }) => MAIL_TROUBLE_LABELS[kind],
    render: (trouble) => <MailTroubleButton trouble={trouble} />,
  },
  { key: 'at', label: 'Depuis le', type: 'date', value: ({ at }) => at },
]

export function TroubledAddresses(): ReactNode {
  return (
    <DataList
      name="Adresses signalées"
      query={useList('GET /api/mail-troubles')}
      failure="Les adresses n'ont pas pu être chargées."
      columns={COLUMNS}
      search="Rechercher une adresse ou un membre"
      empty={
        <Empty icon={MailCheck} title="Aucune adresse signalée">
          Une adresse apparaît ici quand elle rejette un email du club, ou le classe comme indésirable.
        </Empty>
      }
    />
  )
}
