import { skipToken, useQuery } from '@tanstack/react-query'
import { Users } from 'lucide-react'
import type { ReactNode } from 'react'
import { useWatch } from 'react-hook-form'
import { audience as audienceSchema, type Reach } from '#shared/life/messages/announcements'
import { plural } from '#shared/platform/format'
import { api } from '../../../lib/api'
import { Loaded, Skeleton } from '../../../ui/states'
import { toAudience, type Draft } from './draft'

function Figures({ members, addresses, unsubscribed, troubled, unreached }: Reach): ReactNode {
  const leftOut = [
    unsubscribed > 0 && plural(unsubscribed, 'adresse désabonnée', 'adresses désabonnées'),
    troubled > 0 && plural(troubled, 'adresse signalée', 'adresses signalées'),
  ].filter(Boolean)
  return (
    <div className="reach stack tight">
      <p className="with-icon" role="status">
        <Users aria-hidden />
        <span>
          <strong>{plural(addresses, 'adresse')}</strong> pour {plural(members, 'membre')}
          {leftOut.length > 0 && `, sans compter ${leftOut.join(' et ')}`}
        </span>
      </p>
      {unreached.length > 0 && (
        <details>
          <summary>{plural(unreached.length, 'membre ne la recevra pas', 'membres ne la recevront pas')}</summary>
          <p className="small">Sans adresse, désabonnés ou injoignables&nbsp;: {unreached.join(', ')}.</p>
        </details>
      )}
    </div>
  )
}

/** Counts the recipients as soon as the form names them. */
export function LiveReach({ everyone }: { everyone: Reach }): ReactNode {
  const audience = audienceSchema.safeParse(toAudience(useWatch<Draft, 'audience'>({ name: 'audience' }))).data
  const query = useQuery({
    queryKey: ['POST /api/announcements/preview', audience],
    queryFn: audience ? () => api('POST /api/announcements/preview', { body: { audience } }) : skipToken,
    initialData: audience?.kind === 'all' ? everyone : undefined,
  })
  if (!audience) return null
  return (
    <Loaded
      query={query}
      failure="Les destinataires n'ont pas pu être comptés."
      skeleton={<Skeleton count={1} height="3rem" />}
    >
      {(reach) => <Figures {...reach} />}
    </Loaded>
  )
}
