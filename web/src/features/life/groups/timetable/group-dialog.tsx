import { useState, type ReactNode } from 'react'
import { useNavigate } from 'react-router-dom'
import type { ChangePreview, GroupDetail, GroupEdit } from '#shared/life/groups/groups'
import { formatLongDate, parisDate } from '#shared/platform/format'
import { ADMIN_PATHS } from '#shared/platform/paths'
import { api } from '../../../../lib/api'
import { refresh, useWrite } from '../../../../lib/queries'
import { useNow } from '../../../../lib/store'
import { Confirm, Dialog } from '../../../../ui/dialog'
import { DialogActions, Form, useSchemaForm } from '../../../../ui/form'
import { TextField } from '../../../../ui/inputs'
import { SAVE_FAILURE } from '../../../../ui/record-dialog'
import { toast } from '../../../../ui/states'
import { ChangeSummary } from './change-summary'
import { groupDraft, toDraft } from './group-draft'
import { GroupFields } from './group-fields'

/** Edits `group`, after a preview if séances or families are concerned; or makes a new one and opens its page. */
export function GroupDialog({ group, onClose }: { group?: GroupDetail; onClose: () => void }): ReactNode {
  const navigate = useNavigate()
  const create = useWrite('POST /api/groups')
  const replace = useWrite('PUT /api/groups/{id}')
  const today = parisDate(useNow())
  const form = useSchemaForm(groupDraft, toDraft(group, today))
  const [asked, setAsked] = useState<{ preview: ChangePreview; save: () => Promise<void> }>()

  async function submit(values: GroupEdit, { overwrite }: { overwrite: boolean }): Promise<void> {
    if (!group) {
      const { id } = await create({ body: values })
      toast('Groupe créé')
      onClose()
      return navigate(`${ADMIN_PATHS.groups}/${id}`)
    }
    const input = { params: { id: group.id }, body: overwrite ? { ...values, version: group.version } : values }
    const save = async (): Promise<void> => {
      await replace(input)
      toast('Groupe enregistré')
      onClose()
    }
    // A refusal may be about a newer version, which saving over it then needs.
    const preview = await api('POST /api/groups/{id}/preview', input).catch(async (error: unknown) => {
      await refresh()
      throw error
    })
    if (preview.seances.length + preview.told === 0) await save()
    else setAsked({ preview, save })
  }

  return (
    <Dialog wide title={group ? `Modifier « ${group.name} »` : 'Nouveau groupe'} onClose={onClose}>
      <Form
        form={form}
        onSubmit={submit}
        failure={SAVE_FAILURE}
        actions={<DialogActions onCancel={onClose}>{group ? 'Continuer' : 'Enregistrer'}</DialogActions>}
      >
        <GroupFields />
        {group && (
          <TextField
            name="effectiveOn"
            label="À partir du"
            type="date"
            min={today}
            hint="Le site et les séances suivent à partir de ce jour. Les inscriptions sont conservées."
          />
        )}
      </Form>
      {asked && (
        <Confirm
          title={`À partir du ${formatLongDate(asked.preview.effectiveOn)}`}
          action="Appliquer"
          kind="primary"
          failure={SAVE_FAILURE}
          onConfirm={asked.save}
          onClose={() => setAsked(undefined)}
        >
          <ChangeSummary {...asked.preview} />
        </Confirm>
      )}
    </Dialog>
  )
}
