import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { formatDate, formatList, plural } from '#shared/platform/format'
import { ADMIN_PATHS } from '#shared/platform/paths'
import { seasonName } from '#shared/platform/season'
import type { Renewal } from '#shared/season/memberships/memberships'
import { useAction, useRead, useWrite } from '../../../lib/queries'
import { Button } from '../../../ui/button'
import { Dialog } from '../../../ui/dialog'
import { Banner, ErrorBanner, Loaded } from '../../../ui/states'

export function RenewalDialog({ onClose }: { onClose: () => void }): ReactNode {
  const query = useRead('GET /api/renewals')
  return (
    <Dialog title="Inviter à renouveler" onClose={onClose}>
      <Loaded query={query} failure="Une erreur est survenue lors du chargement des adhérents.">
        {(renewal) =>
          renewal.season ? (
            <Invitation renewal={renewal} season={renewal.season} />
          ) : (
            <p>
              L'invitation mène au formulaire de pré-inscription :{' '}
              <Link to={`${ADMIN_PATHS.preinscriptions}#periods`}>ouvrez d'abord une période</Link>.
            </p>
          )
        }
      </Loaded>
    </Dialog>
  )
}

function Invitation({ renewal, season }: { renewal: Renewal; season: number }): ReactNode {
  const { waitingCount, unreachable, invitedAt, mailCount } = renewal
  const invite = useWrite('POST /api/renewals')
  const { run, pending, error } = useAction(() => invite({ body: { season, after: invitedAt } }))
  return (
    <>
      <p>
        {waitingCount === 0 ? 'Aucun adhérent' : plural(waitingCount, 'adhérent')} de {seasonName(season - 1)} sans
        adhésion ni pré-inscription pour {seasonName(season)}.
      </p>
      {unreachable.length > 0 && (
        <Banner kind="warning">Sans adresse email, à prévenir autrement : {formatList(unreachable)}.</Banner>
      )}
      {invitedAt && (
        <Banner kind="success">
          Invitation lancée le {formatDate(invitedAt)} :{' '}
          {mailCount === undefined ? "l'envoi se poursuit, même si vous fermez cette page" : plural(mailCount, 'email')}
          .
        </Banner>
      )}
      {(!invitedAt || mailCount !== undefined) && waitingCount > unreachable.length && (
        <>
          <p>Chaque famille qui n'a pas répondu recevra un seul email, avec un formulaire déjà rempli.</p>
          <ErrorBanner error={error} failure="Une erreur est survenue lors de l'envoi." />
          <div className="actions">
            <Button kind="primary" pending={pending} onClick={() => void run()}>
              {invitedAt ? "Relancer ceux qui n'ont pas répondu" : 'Envoyer les invitations'}
            </Button>
          </div>
        </>
      )}
    </>
  )
}
