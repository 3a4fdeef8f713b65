import { RotateCw } from 'lucide-react'
import { useEffect, type ReactNode } from 'react'
import { formatDateTime, formatList, plural } from '#shared/platform/format'
import { ADMIN_PATHS } from '#shared/platform/paths'
import type { MemberImport } from '#shared/season/imports/imports'
import { useAction, useWrite } from '../../../lib/queries'
import { queryClient } from '../../../lib/query-client'
import { Button, LinkButton } from '../../../ui/button'
import { Banner, ErrorBanner } from '../../../ui/states'
import { EnrolledStatus } from './enrolled-status'
import { Counts } from './preview-rows'

const TITLES = { running: 'Import en cours', stalled: 'Import interrompu', done: 'Import terminé' }
const UNDOING = { running: 'Annulation en cours', stalled: 'Annulation interrompue', done: 'Adhésions annulées' }

export function ImportStatus({
  id,
  status,
  startedAt,
  done,
  total,
  counts,
  missedLines,
  invited,
  enrolled,
}: MemberImport): ReactNode {
  const write = useWrite('POST /api/imports/{id}/resume')
  const resume = useAction(() => write({ params: { id } }))
  const isDone = status === 'done'
  // Lists of members that were read meanwhile are out of date.
  useEffect(() => (isDone ? undefined : () => void queryClient.invalidateQueries()), [isDone])

  return (
    <section className="card stack tight" aria-label="Dernier import">
      <div role="status">
        <h2>{(enrolled?.undone ? UNDOING : TITLES)[status]}</h2>
      </div>
      <p className="muted small">Lancé le {formatDateTime(startedAt)}</p>
      {isDone ? (
        <>
          <Counts counts={counts} />
          <p>
            {invited > 0
              ? `${plural(invited, 'invitation envoyée', 'invitations envoyées')}.`
              : "Aucun email n'a été envoyé : une annonce pourra inviter les familles à créer leur compte."}
          </p>
          {enrolled ? (
            <EnrolledStatus id={id} enrolled={enrolled} />
          ) : (
            <p className="muted">Pour compter parmi les membres actifs, il leur faut une adhésion pour la saison.</p>
          )}
          {missedLines.length > 0 && (
            <Banner kind="warning">
              Des membres ou des licences ont changé pendant l'import. Importez à nouveau le fichier pour reprendre{' '}
              {missedLines.length > 1 ? 'les lignes' : 'la ligne'} {formatList(missedLines.map(String))}.
            </Banner>
          )}
          <div className="row">
            <LinkButton
              kind="primary"
              to={`${ADMIN_PATHS.memberships}?${enrolled ? `season=${enrolled.season}` : 'dialog=batch'}`}
            >
              {enrolled ? 'Voir les adhésions' : 'Enregistrer leurs adhésions'}
            </LinkButton>
            <LinkButton to={ADMIN_PATHS.users}>Voir les membres</LinkButton>
          </div>
        </>
      ) : (
        <>
          <progress aria-label="Lignes enregistrées" value={done} max={total} />
          <p>
            {done} sur {total} enregistrements.{' '}
            {status === 'running'
              ? "Vous pouvez quitter cette page : l'import continue."
              : "Rien n'est perdu : l'import reprendra là où il s'est arrêté."}
          </p>
        </>
      )}
      <ErrorBanner error={resume.error} failure="Une erreur est survenue lors de la reprise de l'import." />
      {status === 'stalled' && (
        <div>
          <Button kind="primary" icon={RotateCw} pending={resume.pending} onClick={() => void resume.run()}>
            Reprendre
          </Button>
        </div>
      )}
    </section>
  )
}
