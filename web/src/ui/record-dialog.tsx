import { useState, type ReactNode } from 'react'
import type { FieldValues, UseFormReturn } from 'react-hook-form'
import { Dialog } from './dialog'
import { DialogActions, Form } from './form'
import { toast } from './states'

export const SAVE_FAILURE = "Une erreur est survenue lors de l'enregistrement"

interface RecordDialogProps<Typed extends FieldValues, Parsed> {
  title: string
  form: UseFormReturn<Typed, unknown, Parsed>
  /** The one to edit, as last read; without it, the dialog creates. */
  record?: { id: string; version: number }
  create?: (input: { body: Parsed }) => Promise<unknown>
  replace: (input: { params: { id: string }; body: Parsed & { version: number } }) => Promise<unknown>
  /** The toast. */
  saved: string | ((values: Parsed) => string)
  failure?: string
  onClose: () => void
  children: ReactNode
}

/** Creates or edits, sending back the version that the dialog opened with. */
export function RecordDialog<Typed extends FieldValues, Parsed>(props: RecordDialogProps<Typed, Parsed>): ReactNode {
  const { title, form, record, create, replace, saved, failure = SAVE_FAILURE, onClose, children } = props
  const [opened] = useState(record)

  async function submit(body: Parsed, { overwrite }: { overwrite: boolean }): Promise<void> {
    const read = (overwrite && record) || opened
    await (read ? replace({ params: { id: read.id }, body: { ...body, version: read.version } }) : create?.({ body }))
    toast(typeof saved === 'string' ? saved : saved(body))
    onClose()
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <Form
        form={form}
        onSubmit={submit}
        failure={failure}
        actions={<DialogActions onCancel={onClose}>Enregistrer</DialogActions>}
      >
        {children}
      </Form>
    </Dialog>
  )
}
