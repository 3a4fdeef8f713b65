import type { ReactNode } from 'react'
import { HOLIDAY_KINDS, holidayInput, type Days, type Holiday } from '#shared/life/events/seances'
import { formatDate } from '#shared/platform/format'
import { useWrite } from '../../../../lib/queries'
import { toOptions } from '../../../../ui/control'
import { Confirm } from '../../../../ui/dialog'
import { useSchemaForm } from '../../../../ui/form'
import { SelectField, TextField } from '../../../../ui/inputs'
import { RecordDialog } from '../../../../ui/record-dialog'
import { toast } from '../../../../ui/states'

export const formatRange = ({ from, to }: Days): string =>
  from === to ? `le ${formatDate(from)}` : `du ${formatDate(from)} au ${formatDate(to)}`

export function HolidayDialog({ holiday, onClose }: { holiday?: Holiday; onClose: () => void }): ReactNode {
  const create = useWrite('POST /api/holidays')
  const replace = useWrite('PUT /api/holidays/{id}')
  const form = useSchemaForm(holidayInput, holiday ?? { name: '', kind: 'closure', from: '', to: '' })

  return (
    <RecordDialog
      title={holiday ? 'Modifier la période' : 'Nouvelle période'}
      form={form}
      record={holiday}
      create={create}
      replace={replace}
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
