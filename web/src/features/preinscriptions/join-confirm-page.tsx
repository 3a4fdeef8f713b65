import { UserPlus } from 'lucide-react'
import type { ReactNode } from 'react'
import { useAction } from '../../lib/action'
import { hasCode } from '../../lib/errors'
import { useLinkValue } from '../../lib/link-value'
import { useRead, useWrite } from '../../lib/queries'
import { Banner, ErrorBanner } from '../../ui/banner'
import { Button, LinkButton } from '../../ui/button'
import { Page } from '../../ui/page'
import { Loaded, Skeleton } from '../../ui/states'
import { FAILURE } from './application-fields'
import { Facts, Recorded } from './outcome'

/** Opening the link only shows the form: a mail scanner that follows it confirms nothing. */
export function JoinConfirmPage(): ReactNode {
  const body = { token: useLinkValue('token') }
  const query = useRead('POST /api/public/preinscriptions/preview', { body })
  const send = useWrite('POST /api/public/preinscriptions/confirm')
  const { run, pending, error } = useAction(() => send({ body }))

  return (
    <div className="preinscription centred narrow">
      <Page title="Pré-inscription">
        {hasCode(query.error, 'link_expired', 'invalid_input') ? (
          <Banner kind="error">
            <p>{query.error.message}</p>
            <LinkButton to="/join">Revenir au formulaire</LinkButton>
          </Banner>
        ) : (
          <Loaded query={query} failure={FAILURE} skeleton={<Skeleton count={1} height="16rem" />}>
            {({ people, confirmed }) =>
              confirmed ? (
                <Recorded people={people}>
                  <LinkButton to="/join" icon={UserPlus}>
                    Pré-inscrire une autre personne
                  </LinkButton>
                </Recorded>
              ) : (
                <section className="card stack">
                  <h2>Tout est correct ?</h2>
                  <Facts people={people} />
                  <ErrorBanner error={error} failure={FAILURE} />
                  <Button kind="primary" pending={pending} onClick={() => void run()}>
                    Confirmer la pré-inscription
                  </Button>
                </section>
              )
            }
          </Loaded>
        )}
      </Page>
    </div>
  )
}
