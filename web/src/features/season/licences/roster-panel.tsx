import { RotateCw } from 'lucide-react'
import type { ReactNode } from 'react'
import { formatDateTime, plural } from '#shared/platform/format'
import { MAX_LICENSEES, type RosterFailure, type RosterStatus } from '#shared/season/licences/licences'
import { useAction, usePolling, useWrite, type Loadable } from '../../../lib/queries'
import { useNow } from '../../../lib/store'
import { Button } from '../../../ui/button'
import { Banner, ErrorBanner, Loaded, Skeleton, toast } from '../../../ui/states'
import { formatAge } from './labels'

const FAILURE = 'Erreur lors de la récupération des données FFBaD'

const REASONS: Record<RosterFailure, string> = {
  timeout: "la fédération n'a pas répondu à temps",
  unreachable: 'la fédération est injoignable',
  refused: 'la fédération a refusé la demande, vérifiez le jeton du club',
  unreadable: 'la réponse de la fédération est illisible',
  empty: "la fédération n'a donné aucun licencié",
  too_large: `la réponse dépasse ${MAX_LICENSEES} licenciés`,
}

export function RosterPanel({ query }: { query: Loadable<RosterStatus> }): ReactNode {
  usePolling(query.data?.isMatching)
  return (
    <Loaded query={query} failure={FAILURE} skeleton={<Skeleton count={1} height="7rem" />}>
      {(status) => <Status {...status} />}
    </Loaded>
  )
}

function Status({ hasToken, fetchedAt, count = 0, isMatching, failure }: RosterStatus): ReactNode {
  const now = useNow()
  const ask = useWrite('POST /api/licences/roster/refresh')
  const refresh = useAction(async () => {
    if (!(await ask()).failure) toast('Liste des licenciés actualisée')
  })
  return (
    <section className="card stack tight" aria-label="Relevé FFBaD">
      <div className="row spread">
        <div>
          <h2>Relevé FFBaD</h2>
          <p role="status">
            {fetchedAt ? `${plural(count, 'licencié')} ${formatAge(fetchedAt, now)}.` : 'Aucun relevé pour le moment.'}
            {isMatching && ' Rapprochement avec les membres en cours...'}
          </p>
        </div>
        {hasToken && (
          <Button icon={RotateCw} pending={refresh.pending} onClick={() => void refresh.run()}>
            Actualiser
          </Button>
        )}
      </div>
      <p className="muted small">
        {hasToken
          ? 'Le relevé est refait chaque jeudi.'
          : "Aucun jeton FFBaD n'est configuré : importez un export Poona, saisissez les licences à la main, ou confiez le jeton du club à la personne qui héberge le site."}
      </p>
      <ErrorBanner error={refresh.error} failure={FAILURE} />
      {failure && !refresh.pending && (
        <Banner kind="warning">
          {FAILURE} le {formatDateTime(failure.at)} : {REASONS[failure.reason]}.
          {fetchedAt && ' Le dernier relevé est conservé.'}
        </Banner>
      )}
    </section>
  )
}
