import { useState, type ReactNode } from 'react'
import * as z from 'zod'
import { parisDate } from '#shared/platform/format'
import { likelySeason, seasonName } from '#shared/platform/season'
import { toInstant, toLocal } from '#shared/platform/time'
import { DATES_REQUIRED, periodInput, type Period, type PeriodInput } from '#shared/season/enrolment/preinscriptions'
import { useWrite } from '../../../lib/queries'
import { useNow } from '../../../lib/store'
import { Dialog } from '../../../ui/dialog'
import { DialogActions, Form, useSchemaForm } from '../../../ui/form'
import { CheckboxField, SelectField, TextField } from '../../../ui/inputs'
import { toast } from '../../../ui/states'

const parisTime = z
  .string()
  .regex(/^\d{4}-\d\d-\d\dT\d\d:\d\d/, DATES_REQUIRED)
  .transform((local) => toInstant(local))

const draft = z
  .object({ startsAt: parisTime, endsAt: parisTime, active: z.boolean(), season: z.string() })
  .transform(({ season, ...rest }): z.input<typeof periodInput> => ({ ...rest, season: Number(season) || undefined }))
  .pipe(periodInput)

export function PeriodDialog({ period, onClose }: { period?: Period; onClose: () => void }): ReactNode {
  const create = useWrite('POST /api/preinscription-periods')
  const replace = useWrite('PUT /api/preinscription-periods/{id}')
  const [opened] = useState(period)
  const form = useSchemaForm(draft, {
    startsAt: opened ? toLocal(opened.startsAt) : '',
    endsAt: opened ? toLocal(opened.endsAt) : '',
    active: opened?.active ?? false,
    season: String(opened?.season ?? ''),
  })
  const likely = likelySeason(parisDate(useNow()))
  const seasons = [-1, 0, 1].map((offset) => (opened?.season ?? likely) + offset)

  async function submit(body: PeriodInput, { overwrite }: { overwrite: boolean }): Promise<void> {
    if (opened) {
      const { id, version } = (overwrite && period) || opened
      await replace({ params: { id }, body: { ...body, version } })
    } else await create({ body })
    toast('Période enregistrée')
    onClose()
  }

  return (
    <Dialog title={opened ? 'Modifier la période' : 'Nouvelle période de pré-inscription'} onClose={onClose}>
      <Form
        form={form}
        onSubmit={submit}
        failure={`Une erreur est survenue lors de la ${opened ? 'modification' : 'création'} de la période`}
        actions={
          <DialogActions onCancel={onClose} pendingLabel={opened ? undefined : 'Création en cours...'}>
            {opened ? 'Enregistrer' : 'Créer la période'}
          </DialogActions>
        }
      >
        <TextField name="startsAt" label="Date de début" type="datetime-local" hint="Heure de Paris" />
        <TextField name="endsAt" label="Date de fin" type="datetime-local" />
        <SelectField
          name="season"
          label="Saison"
          placeholder={opened ? undefined : 'Selon la date de début'}
          hint={opened ? undefined : "À partir d'avril, c'est la saison qui commence en septembre."}
          options={seasons.map((season) => ({ value: String(season), label: seasonName(season) }))}
        />
        <CheckboxField name="active" label={opened ? 'Active' : 'Activer immédiatement'} />
      </Form>
    </Dialog>
  )
}
