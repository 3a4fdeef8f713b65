import { CalendarX } from 'lucide-react'
import type { ReactNode } from 'react'
import type { RemindedSeat } from '#shared/life/events/agenda'
import { capitalize, formatSpan } from '#shared/platform/format'
import { PATHS } from '#shared/platform/paths'
import { hasCode } from '../../../../lib/errors'
import { useAction, useRead, useWrite } from '../../../../lib/queries'
import { useLinkValue } from '../../../../lib/url-state'
import { Button, LinkButton } from '../../../../ui/button'
import { Page } from '../../../../ui/page'
import { Badge, Banner, Empty, ErrorBanner, Loaded } from '../../../../ui/states'

const OUTCOMES = { released: 'Place libérée', ended: 'Créneau terminé', cancelled: 'Événement annulé' }

/** Opening the link only lists the seats: a mail scanner that follows it gives none back. */
export function ReleasePage(): ReactNode {
  const token = useLinkValue('token')
  const query = useRead('POST /api/public/reminders/preview', { body: { token } })
  const isGroup = query.data?.items[0]?.isRegular && query.data.items.every(({ isRegular }) => isRegular)
  return (
    <div className="narrow-page">
      <Page
        title={isGroup ? 'Signaler une absence' : 'Libérer une place'}
        lead={isGroup ? "L'entraîneur la verra sur sa feuille." : "Elle ira à la première personne en liste d'attente."}
      >
        {hasCode(query.error, 'link_expired', 'invalid_input') ? (
          <Banner kind="error">
            <p>{query.error.message}</p>
          </Banner>
        ) : (
          <Loaded query={query} failure="Une erreur est survenue lors du chargement de vos inscriptions.">
            {({ items }) =>
              items.length === 0 ? (
                <Empty icon={CalendarX} title="Ces créneaux ont été supprimés." />
              ) : (
                items.map((seat) => <Seat key={seat.eventId + seat.slotId + seat.memberId} seat={seat} token={token} />)
              )
            }
          </Loaded>
        )}
        <LinkButton to={PATHS.dashboard}>Voir toutes mes inscriptions</LinkButton>
      </Page>
    </div>
  )
}

function Seat({ seat, token }: { seat: RemindedSeat; token: string }): ReactNode {
  const { eventId, slotId, memberId, firstName, state } = seat
  const send = useWrite('POST /api/public/reminders/release')
  const { run, pending, error } = useAction(() => send({ body: { token, eventId, slotId, memberId } }))
  return (
    <section className="card stack">
      <div>
        <h2>
          {firstName} : {seat.title}
        </h2>
        <p className="muted">{capitalize(formatSpan(seat))}</p>
      </div>
      <ErrorBanner error={error} failure="La place n'a pas pu être libérée." />
      <div aria-live="polite">
        {state === 'held' ? (
          <Button kind="primary" pending={pending} onClick={() => void run()}>
            {firstName} ne viendra pas
          </Button>
        ) : (
          <Badge tone={state === 'released' ? 'green' : 'neutral'}>
            {state === 'released' && seat.isRegular ? 'Absence signalée' : OUTCOMES[state]}
          </Badge>
        )}
      </div>
    </section>
  )
}
