import { useState, type ReactNode } from 'react'
import { HOLIDAY_KINDS, holidayInput, type Days, type Holiday } from '#shared/life/events/seances'
import { formatDate, plural } from '#shared/platform/format'
import { useRead, useWrite } from '../../../../lib/queries'
import { Checkbox, toOptions } from '../../../../ui/control'
import { Confirm } from '../../../../ui/dialog'
import { useSchemaForm } from '../../../../ui/form'
import { SelectField, TextField } from '../../../../ui/inputs'
import { RecordDialog } from '../../../../ui/record-dialog'
import { toast } from '../../../../ui/states'

export const formatRange = ({ from, to }: Days): string =>
  from === to ? `le ${formatDate(from)}` : `du ${formatDate(from)} au ${formatDate(to)}`

interface HolidayDialogProps {
  holiday?: Holiday
  onSaved: (holiday: Holiday) => void
  onClose: () => void
}

export function HolidayDialog({ holiday, onSaved, onClose }: HolidayDialogProps): ReactNode {
  const create = useWrite('POST /api/holidays')
  const replace = useWrite('PUT /api/holidays/{id}')
  const form = useSchemaForm(holidayInput, holiday ?? { name: '', kind: 'closure', from: '', to: '' })

  return (
    <RecordDialog
      title={holiday ? 'Modifier la période' : 'Nouvelle période'}
      form={form}
      record={holiday}
      create={(input) => create(input).then(onSaved)}
      replace={(input) => replace(input).then(onSaved)}
      saved="Période enregistrée"
      failure="Une erreur est survenue lors de la sauvegarde"
      onClose={onClose}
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
    </RecordDialog>
  )
}

export function DeleteHoliday({ holiday, onClose }: { holiday: Holiday; onClose: () => void }): ReactNode {
  const remove = useWrite('DELETE /api/holidays/{id}')
  const params = { id: holiday.id }
  const cancelled = useRead('GET /api/holidays/{id}/seances', { params }).data?.cancelled ?? 0
  const [reinstates, setReinstates] = useState(true)

  async function confirm(): Promise<void> {
    await remove({ params, query: { reinstate: cancelled > 0 && reinstates ? 'true' : 'false' } })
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
      {cancelled > 0 && (
        <Checkbox checked={reinstates} onChange={setReinstates}>
          Rétablir {plural(cancelled, 'séance annulée', 'séances annulées')}, et prévenir les inscrits
        </Checkbox>
      )}
    </Confirm>
  )
}
