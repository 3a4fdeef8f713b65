import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { Send } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { fullName, plural } from '#shared/platform/format'
import { ALL_PIECES, PIECES, type Piece } from '#shared/season/memberships/checklist-rules'
import { readOptions, useAction, useWrite } from '../../../../lib/queries'
import { Button } from '../../../../ui/button'
import { Checkbox } from '../../../../ui/control'
import { Dialog } from '../../../../ui/dialog'
import { ReachSummary } from '../../../../ui/reach-summary'
import { ErrorBanner, Loaded, Skeleton, toast } from '../../../../ui/states'

interface Props {
  season: number
  /** The piece by which the list is filtered, if any. */
  only?: Piece
  /** Those whom the list shows, if it hides any. */
  memberIds?: string[]
  onClose: () => void
}

export function ReminderDialog({ season, only, memberIds, onClose }: Props): ReactNode {
  // Most clubs take the licences themselves.
  const [pieces, setPieces] = useState(only ? [only] : ALL_PIECES.filter((piece) => piece !== 'licence'))
  const body = { season, pieces, memberIds }
  const preview = useQuery({
    ...readOptions('POST /api/checklists/reminders/preview', { body }),
    placeholderData: keepPreviousData,
    enabled: pieces.length > 0,
  })
  const remind = useWrite('POST /api/checklists/reminders')
  const { run, pending, error } = useAction(async () => {
    const { mailCount } = await remind({ body })
    toast(`Relance en cours d'envoi : ${plural(mailCount, 'email')}`)
    onClose()
  })
  const toggle = (piece: Piece): void =>
    setPieces(ALL_PIECES.filter((each) => pieces.includes(each) !== (each === piece)))

  return (
    <Dialog title="Relancer les dossiers incomplets" onClose={onClose}>
      <p className="muted">Chaque famille reçoit un seul email, avec ce qui manque à chacun de ses membres.</p>
      {memberIds && (
        <p>
          La relance se limite à la liste affichée&nbsp;: <strong>{plural(memberIds.length, 'dossier')}</strong>.
        </p>
      )}
      <fieldset className="field">
        <legend>Pièces à réclamer</legend>
        {ALL_PIECES.map((piece) => (
          <Checkbox key={piece} checked={pieces.includes(piece)} onChange={() => toggle(piece)}>
            {PIECES[piece]}
          </Checkbox>
        ))}
      </fieldset>
      {pieces.length > 0 && (
        <Loaded
          query={preview}
          failure="Une erreur est survenue lors du décompte des destinataires"
          skeleton={<Skeleton count={1} height="3rem" />}
        >
          {(reach) => <ReachSummary {...reach} unreachable={reach.unreachable.map(fullName)} />}
        </Loaded>
      )}
      <ErrorBanner error={error} failure="Une erreur est survenue lors de l'envoi de la relance" />
      <div className="actions">
        <Button onClick={onClose}>Annuler</Button>
        <Button
          kind="primary"
          icon={Send}
          pending={pending}
          disabled={!pending && (pieces.length === 0 || !preview.data?.mailCount)}
          onClick={() => void run()}
        >
          Envoyer
        </Button>
      </div>
    </Dialog>
  )
}
