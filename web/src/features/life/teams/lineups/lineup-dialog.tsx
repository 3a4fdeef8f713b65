import { useState, type ReactNode } from 'react'
import { lineupInput } from '#shared/life/teams/lineups'
import { plural } from '#shared/platform/format'
import { useWrite } from '../../../../lib/queries'
import { Checkbox } from '../../../../ui/control'
import { Dialog } from '../../../../ui/dialog'
import { DialogActions, Form, useSchemaForm } from '../../../../ui/form'
import { TextAreaField } from '../../../../ui/inputs'
import { toast } from '../../../../ui/states'
import { AnswerBadge, byAnswer, PlayerName, type MatchProps } from './player'

const word = lineupInput.pick({ note: true, version: true })

export function LineupDialog({ team, match, onClose }: MatchProps & { onClose: () => void }): ReactNode {
  const save = useWrite('PUT /api/teams/{id}/matches/{eventId}/lineup')
  const form = useSchemaForm(word, { note: match.note, version: match.version })
  const [ticked, setTicked] = useState(match.pickedIds)
  // Someone may say no, or leave the team, while this is open.
  const chosen = team.players.filter(({ id }) => ticked.includes(id) && match.answers[id] !== false)
  const count = (wanted: string): number => chosen.filter(({ gender }) => gender === wanted).length

  return (
    <Dialog title="Composer l'équipe" onClose={onClose}>
      <Form
        form={form}
        failure="Une erreur est survenue lors de l'enregistrement de la composition"
        actions={<DialogActions onCancel={onClose}>Valider et prévenir</DialogActions>}
        onSubmit={async ({ note, version }, { overwrite }) => {
          const body = { memberIds: chosen.map(({ id }) => id), note, version: overwrite ? match.version : version }
          await save({ params: { id: team.id, eventId: match.id }, body })
          toast('Composition enregistrée')
          onClose()
        }}
      >
        <ul className="ruled" aria-label="Joueurs">
          {byAnswer({ team, match }).map((player) => (
            <li key={player.id}>
              <Checkbox
                checked={chosen.includes(player)}
                disabled={match.answers[player.id] === false}
                onChange={(checked) =>
                  setTicked(checked ? [...ticked, player.id] : ticked.filter((id) => id !== player.id))
                }
              >
                <span className="player">
                  <PlayerName team={team} player={player} />
                  <AnswerBadge available={match.answers[player.id]} />
                </span>
              </Checkbox>
            </li>
          ))}
        </ul>
        <p role="status">
          <strong>{plural(chosen.length, 'sélectionné')}</strong>, dont {plural(count('female'), 'femme')} et{' '}
          {plural(count('male'), 'homme')}
        </p>
        <TextAreaField
          name="note"
          label="Mot du capitaine (facultatif)"
          placeholder="Rendez-vous, covoiturage, paires de double..."
        />
      </Form>
    </Dialog>
  )
}
