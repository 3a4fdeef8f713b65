import { CalendarPlus, Copy, Link2, Link2Off } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { api } from '../../../../lib/api'
import { useAction } from '../../../../lib/queries'
import { Button, LinkButton } from '../../../../ui/button'
import { Confirm } from '../../../../ui/dialog'
import { ErrorBanner, toast } from '../../../../ui/states'

/** The link is asked for on a click, so that nobody has a secret URL without wanting one. */
export function CalendarFeed(): ReactNode {
  const [url, setUrl] = useState<string>()
  const show = useAction(async () => setUrl((await api('GET /api/me/calendar-feed')).url))
  return (
    <section className="card stack">
      <h2>Mes inscriptions dans mon agenda</h2>
      <p className="muted">
        Abonnez l'agenda de votre téléphone ou de votre ordinateur : les inscriptions et les sélections de toute la
        famille y apparaissent, et suivent les changements d'horaire et les annulations.
      </p>
      <ErrorBanner error={show.error} failure="Le lien de votre agenda n'a pas pu être chargé." />
      {url ? (
        <FeedLink url={url} onRevoked={() => setUrl(undefined)} />
      ) : (
        <div>
          <Button icon={Link2} pending={show.pending} onClick={() => void show.run()}>
            Afficher mon lien
          </Button>
        </div>
      )}
    </section>
  )
}

function FeedLink({ url, onRevoked }: { url: string; onRevoked: () => void }): ReactNode {
  const [revoking, setRevoking] = useState(false)
  const copy = useAction(async () => {
    await navigator.clipboard.writeText(url)
    toast('Lien copié')
  })
  const revoke = async (): Promise<void> => {
    await api('DELETE /api/me/calendar-feed')
    toast('Lien désactivé')
    onRevoked()
  }
  return (
    <>
      <p className="small lines">
        <code>{url}</code>
      </p>
      <div className="row">
        <LinkButton kind="primary" icon={CalendarPlus} to={url.replace(/^https?/, 'webcal')}>
          Ouvrir dans mon agenda
        </LinkButton>
        <Button icon={Copy} onClick={() => void copy.run()}>
          Copier le lien
        </Button>
        <Button kind="quiet" icon={Link2Off} onClick={() => setRevoking(true)}>
          Désactiver ce lien
        </Button>
      </div>
      <ErrorBanner error={copy.error} failure="Le lien n'a pas pu être copié : sélectionnez-le ci-dessus." />
      <p className="muted small">
        Pour Google Agenda, collez le lien sur un ordinateur, dans « Autres agendas », puis « À partir de l'URL ». Un
        agenda peut mettre quelques heures à suivre un changement. Toute personne qui a ce lien voit vos inscriptions.
      </p>
      {revoking && (
        <Confirm
          title="Désactiver ce lien ?"
          action="Désactiver"
          failure="Le lien n'a pas pu être désactivé."
          onConfirm={revoke}
          onClose={() => setRevoking(false)}
        >
          <p>Les agendas abonnés ne recevront plus rien. Vous pourrez ensuite afficher un nouveau lien.</p>
        </Confirm>
      )}
    </>
  )
}
