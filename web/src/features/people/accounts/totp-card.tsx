import { useQuery } from '@tanstack/react-query'
import { ShieldCheck, ShieldOff } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { hasTotp, startTotp, stopTotp } from '../../../lib/cognito'
import { useAction } from '../../../lib/queries'
import { Button } from '../../../ui/button'
import { Confirm } from '../../../ui/dialog'
import { Badge, ErrorBanner, Loaded, Skeleton, toast } from '../../../ui/states'
import { TotpSetUp } from './totp-set-up'

/** Offered to staff; and shown to anyone who has it on, so that someone who has left the board can turn it off. */
export function TotpCard({ isOffered }: { isOffered: boolean }): ReactNode {
  const query = useQuery({ queryKey: ['totp'], queryFn: hasTotp })
  const [secret, setSecret] = useState<string>()
  const [stopping, setStopping] = useState(false)
  // A new key voids the one in use, which another tab may have set up since.
  const start = useAction(async () => {
    if (!(await query.refetch({ throwOnError: true })).data) setSecret(await startTotp())
  })

  async function settle(message: string): Promise<void> {
    await query.refetch()
    setSecret(undefined)
    setStopping(false)
    toast(message)
  }

  if (!isOffered && !query.data) return null
  return (
    <section className="card stack">
      <div className="row spread">
        <h2>Double authentification</h2>
        {query.data && <Badge tone="green">Activée</Badge>}
      </div>
      <p className="muted">
        À chaque connexion, un code affiché par votre téléphone s'ajoute au mot de passe. Conseillée à qui a accès aux
        données des membres ou aux comptes du club.
      </p>
      <ErrorBanner error={start.error} failure="La clé n'a pas pu être créée." />
      <Loaded
        query={query}
        failure="Ce réglage n'a pas pu être chargé."
        skeleton={<Skeleton count={1} height="2.75rem" />}
      >
        {(isOn) => (
          <div>
            <Button
              icon={isOn ? ShieldOff : ShieldCheck}
              pending={start.pending}
              onClick={() => (isOn ? setStopping(true) : void start.run())}
            >
              {isOn ? 'Désactiver' : 'Configurer'}
            </Button>
          </div>
        )}
      </Loaded>
      {secret && (
        <TotpSetUp
          secret={secret}
          onDone={() => settle('Double authentification activée')}
          onClose={() => setSecret(undefined)}
        />
      )}
      {stopping && (
        <Confirm
          title="Désactiver la double authentification ?"
          action="Désactiver"
          failure="La double authentification n'a pas pu être désactivée."
          onConfirm={() => stopTotp().then(() => settle('Double authentification désactivée'))}
          onClose={() => setStopping(false)}
        >
          <p>Votre mot de passe suffira de nouveau pour vous connecter.</p>
        </Confirm>
      )}
    </section>
  )
}
