import { useQuery } from '@tanstack/react-query'
import { Megaphone, Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { useParams } from 'react-router-dom'
import { readOptions } from '../../lib/queries'
import { useUrlState } from '../../lib/url-state'
import { LinkButton } from '../../ui/button'
import { Page } from '../../ui/page'
import { Empty, Loaded } from '../../ui/states'
import { Tabs } from '../../ui/tabs'
import { AnnouncementCard } from './announcement-card'
import './announcements.css'
import { Composer } from './composer'
import { TroubledAddresses } from './troubled-addresses'

const ROOT = '/admin/announcements'
const POLL_MS = { sending: 1500, paused: 30_000 }

function History(): ReactNode {
  const [url] = useUrlState()
  const query = useQuery({
    ...readOptions('GET /api/announcements', { query: { cursor: url.get('before') ?? undefined } }),
    refetchInterval: ({ state }) => {
      const statuses = state.data?.items.map(({ status }) => status) ?? []
      if (statuses.includes('sending')) return POLL_MS.sending
      return (statuses.includes('waiting') || statuses.includes('interrupted')) && POLL_MS.paused
    },
  })
  return (
    <Loaded query={query} failure="Les annonces n'ont pas pu être chargées.">
      {({ items, cursor }) =>
        items.length === 0 ? (
          <Empty icon={Megaphone} title="Aucune annonce">
            Écrivez à tout le club, à un forfait, à une catégorie d'âge, à une équipe ou aux inscrits d'un événement.
          </Empty>
        ) : (
          <>
            <ul className="stack">
              {items.map((announcement) => (
                <AnnouncementCard key={announcement.id} announcement={announcement} />
              ))}
            </ul>
            {cursor && <LinkButton to={`${ROOT}?before=${cursor}`}>Annonces plus anciennes</LinkButton>}
          </>
        )
      }
    </Loaded>
  )
}

export function AnnouncementsPage(): ReactNode {
  const path = useParams()['*']
  if (path === 'new') return <Composer />
  const onAddresses = path === 'addresses'
  const tabs = [
    { to: ROOT, label: 'Envois', current: !onAddresses },
    { to: `${ROOT}/addresses`, label: 'Adresses signalées', current: onAddresses },
  ]
  return (
    <Page
      title="Annonces"
      actions={
        <LinkButton kind="primary" icon={Plus} to={`${ROOT}/new`}>
          Nouvelle annonce
        </LinkButton>
      }
    >
      <Tabs label="Annonces" tabs={tabs} />
      {onAddresses ? <TroubledAddresses /> : <History />}
    </Page>
  )
}
