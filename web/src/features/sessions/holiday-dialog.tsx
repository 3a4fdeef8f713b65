import { useState, type ReactNode } from 'react'
import { formatDate } from '#shared/format'
import { HOLIDAY_KINDS, holidayInput, type Days, type Holiday, type HolidayInput } from '#shared/sessions'
import { useWrite } from '../../lib/queries'
import { SelectField } from '../../ui/choices'
import { Confirm, Dialog } from '../../ui/dialog'
import { DialogActions, Form, useSchemaForm } from '../../ui/form'
import { TextField } from '../../ui/inputs'
import { toOptions } from '../../ui/select'
import { toast } from '../../ui/toast'

export const formatRange = ({ from, to }: Days): string =>
  from === to ? `le ${formatDate(from)}` : `du ${formatDate(from)} au ${formatDate(to)}`

export function HolidayDialog({ holiday, onClose }: { holiday?: Holiday; onClose: () => void }): ReactNode {
  const create = useWrite('POST /api/holidays')
  const replace = useWrite('PUT /api/holidays/{id}')
  const [opened] = useState(holiday)
  const form = useSchemaForm(holidayInput, opened ?? { name: '', kind: 'closure', from: '', to: '' })

  async function submit(input: HolidayInput, { overwrite }: { overwrite: boolean }): Promise<void> {
    const edited = overwrite ? holiday : opened
    if (edited) await replace({ params: { id: edited.id }, body: { ...input, version: edited.version } })
    else await create({ body: input })
    toast('Période enregistrée')
    onClose()
  }

  return (
    <Dialog title={holiday ? 'Modifier la période' : 'Nouvelle période'} onClose={onClose}>
      <Form
        form={form}
        onSubmit={submit}
        failure="Une erreur est survenue lors de la sauvegarde"
        actions={<DialogActions onCancel={onClose}>Enregistrer</DialogActions>}
      >
        <TextField name="name" label="Nom" />
        <SelectField
          name="kind"
          label="Type"
          options={toOptions(HOLIDAY_KINDS)}
          hint="Une fermeture écarte aussi les séances maintenues pendant les vacances."
        />
        <div className="pair">
          <TextField name="from" label="Premier jour" type="date" />
          <TextField name="to" label="Dernier jour" type="date" hint="La veille de la reprise" />
        </div>
      </Form>
    </Dialog>
  )
}

export function DeleteHoliday({ holiday, onClose }: { holiday: Holiday; onClose: () => void }): ReactNode {
  const remove = useWrite('DELETE /api/holidays/{id}')

  async function confirm(): Promise<void> {
    await remove({ params: { id: holiday.id } })
    toast('Période supprimée')
    onClose()
  }

  return (
    <Confirm
      title="Supprimer cette période ?"
      action="Supprimer"
      failure="Une erreur est survenue lors de la suppression"
      onConfirm={confirm}
      onClose={onClose}
    >
      <p>
        <strong>{holiday.name}</strong>, {formatRange(holiday)}
      </p>
    </Confirm>
  )
}
