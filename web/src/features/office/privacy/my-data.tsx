import { Download } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { Link } from 'react-router-dom'
import type { OwnErasure } from '#shared/office/privacy/privacy'
import { formatDate, parisDate } from '#shared/platform/format'
import { PATHS } from '#shared/platform/paths'
import { download } from '../../../lib/files'
import { useAction, useClub, useRead, useWrite } from '../../../lib/queries'
import { Button } from '../../../ui/button'
import { Confirm, Dialog } from '../../../ui/dialog'
import { ErrorBanner, Loaded, toast } from '../../../ui/states'

function Person({ memberId, name, request }: OwnErasure): ReactNode {
  const params = { id: memberId }
  const ask = useWrite('PUT /api/me/members/{id}/erasure-request')
  const remove = useWrite('DELETE /api/me/members/{id}/erasure-request')
  const withdraw = useAction(() => remove({ params }).then(() => toast('Demande retirée')))
  const [asking, setAsking] = useState(false)
  const isWaiting = request && !request.declinedFor

  async function confirm(): Promise<void> {
    await ask({ params })
    setAsking(false)
    toast('Demande envoyée au club')
  }

  return (
    <li>
      <div>
        <strong>{name}</strong>
        {request && (
          <p className="muted small lines">
            Demande du {formatDate(request.askedAt)}
            {!request.isMine && ', faite depuis un autre compte'}
            {isWaiting ? ' : en attente.' : ` refusée : ${request.declinedFor}`}
          </p>
        )}
        <ErrorBanner error={withdraw.error} failure="La demande n'a pas pu être retirée." />
      </div>
      <Button
        aria-label={isWaiting ? `Retirer la demande pour ${name}` : `Demander l'effacement de ${name}`}
        pending={withdraw.pending}
        onClick={() => (isWaiting ? void withdraw.run() : setAsking(true))}
      >
        {isWaiting ? 'Retirer' : 'Demander'}
      </Button>
      {asking && (
        <Confirm
          title={`Demander l'effacement de ${name} ?`}
          action="Envoyer la demande"
          failure="La demande n'a pas pu être envoyée."
          onConfirm={confirm}
          onClose={() => setAsking(false)}
        >
          <p>
            Si le club l'accepte, son profil, son compte, sa licence et son dossier seront effacés pour toujours. Son
            adhésion et ses inscriptions à venir seront annulées. Pensez à télécharger vos données avant.
          </p>
        </Confirm>
      )}
    </li>
  )
}

function Erasures({ onClose }: { onClose: () => void }): ReactNode {
  const query = useRead('GET /api/me/erasure-requests')
  return (
    <Dialog title="Demandes d'effacement" onClose={onClose}>
      <p className="muted">
        Faites une demande par personne. Le club répond par email sous un mois ; d'ici là, vous pouvez la retirer. Il
        garde <Link to={PATHS.privacy}>ses pièces comptables</Link>.
      </p>
      <Loaded query={query} failure="Vos demandes n'ont pas pu être chargées.">
        {({ items }) => (
          <ul className="ruled">
            {items.map((person) => (
              <Person key={person.memberId} {...person} />
            ))}
          </ul>
        )}
      </Loaded>
    </Dialog>
  )
}

export function MyData(): ReactNode {
  const { name } = useClub()
  const [erasing, setErasing] = useState(false)
  const save = useAction(async () => {
    const [{ makeArchive }, now] = [await import('./archive'), new Date()]
    download(await makeArchive(name, now), `mes-donnees-${parisDate(now)}.zip`)
  })
  return (
    <section className="card stack">
      <h2>Mes données</h2>
      <p className="muted">
        Obtenez une copie de tout ce que le club conserve sur vous et sur vos enfants, justificatifs compris. Dans le
        fichier ZIP, ouvrez « donnees.html ».
      </p>
      <ErrorBanner error={save.error} failure="Vos données n'ont pas pu être téléchargées." />
      <div className="row">
        <Button icon={Download} pending={save.pending} onClick={() => void save.run()}>
          Télécharger mes données
        </Button>
        <Button kind="quiet" onClick={() => setErasing(true)}>
          Demandes d'effacement
        </Button>
      </div>
      {erasing && <Erasures onClose={() => setErasing(false)} />}
    </section>
  )
}
