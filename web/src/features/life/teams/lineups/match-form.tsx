import { useState, type ReactNode } from 'react'
import * as z from 'zod'
import { matchInput, type MatchInput } from '#shared/life/events/events'
import type { Match, MyTeam } from '#shared/life/teams/lineups'
import { plainDate } from '#shared/platform/fields'
import { formatTime, parisDate } from '#shared/platform/format'
import { spanOn } from '#shared/platform/time'
import { endOf } from '#shared/platform/timetable'
import { useClub, useWrite } from '../../../../lib/queries'
import { DialogActions, Form, useSchemaForm } from '../../../../ui/form'
import { TextField } from '../../../../ui/inputs'
import { toast } from '../../../../ui/states'

const time = z.string().regex(/^\d\d:\d\d$/, "L'heure est requise")

const draft = z
  .object({
    title: matchInput.shape.title,
    location: matchInput.shape.location,
    day: plainDate('Le jour est requis'),
    from: time,
    to: time,
  })
  .refine((match) => match.from < endOf(match), { path: ['to'], error: 'La fin doit être postérieure au début' })
  .transform(({ day, from, to, ...rest }): MatchInput => ({ ...rest, ...spanOn(day, { from, to }) }))

const toDraft = ({ title, location, startsAt, endsAt }: Match): z.input<typeof draft> => ({
  title,
  location,
  day: parisDate(startsAt),
  from: formatTime(startsAt),
  to: formatTime(endsAt),
})

/** Edits one of the team's own matches, or creates one. */
export function MatchForm({ team, match, onClose }: { team: MyTeam; match?: Match; onClose: () => void }): ReactNode {
  const create = useWrite('POST /api/teams/{id}/matches')
  const amend = useWrite('PUT /api/teams/{id}/matches/{eventId}/details')
  const [opened] = useState(match)
  const blank = { title: `${team.name} contre `, location: useClub().venue, day: '', from: '20:00', to: '23:00' }
  const form = useSchemaForm(draft, opened ? toDraft(opened) : blank)

  async function submit(body: MatchInput, { overwrite }: { overwrite: boolean }): Promise<void> {
    const base = overwrite ? match : opened
    if (base) await amend({ params: { id: team.id, eventId: base.id }, body: { ...body, version: base.eventVersion } })
    else await create({ params: { id: team.id }, body })
    toast(base ? 'Rencontre enregistrée' : 'Rencontre ajoutée')
    onClose()
  }

  return (
    <Form
      form={form}
      onSubmit={submit}
      failure="Une erreur est survenue lors de l'enregistrement de la rencontre"
      actions={<DialogActions onCancel={onClose}>Enregistrer</DialogActions>}
    >
      <TextField name="title" label="Titre" autoComplete="off" hint="Il paraît au calendrier et sur le site du club." />
      <TextField name="day" label="Jour" type="date" />
      <div className="pair">
        <TextField name="from" label="Début" type="time" />
        <TextField name="to" label="Fin" type="time" />
      </div>
      <TextField name="location" label="Lieu" />
    </Form>
  )
}
