import type { ReactNode } from 'react'
import { IMPORT_FIELDS, MENDED_FIELDS } from '#shared/season/imports/import-fields'
import { mendedCells, type ImportRow, type MendedCells } from '#shared/season/imports/imports'
import { Dialog } from '../../../ui/dialog'
import { DialogActions, Form, useSchemaForm } from '../../../ui/form'
import { TextField } from '../../../ui/inputs'
import { Banner } from '../../../ui/states'

const BLANK = Object.fromEntries(MENDED_FIELDS.map((field) => [field, '']))

const named = mendedCells
  .refine(({ lastName }) => lastName?.trim(), { path: ['lastName'], error: 'Le nom est requis' })
  .refine(({ firstName }) => firstName?.trim(), { path: ['firstName'], error: 'Le prénom est requis' })

interface MendDialogProps {
  row: ImportRow
  onMend: (cells: MendedCells) => void
  onClose: () => void
}

export function MendDialog({ row, onMend, onClose }: MendDialogProps): ReactNode {
  const form = useSchemaForm(named, { ...BLANK, ...row.cells })
  return (
    <Dialog title={`Corriger la ligne ${row.line}`} onClose={onClose}>
      <Form
        form={form}
        onSubmit={(cells) => {
          onMend(cells)
          onClose()
        }}
        failure="Une erreur est survenue lors de la correction."
        actions={<DialogActions onCancel={onClose}>Valider la ligne</DialogActions>}
      >
        {row.outcome === 'refused' && <Banner kind="warning">{row.details.join(' ; ')}</Banner>}
        {MENDED_FIELDS.map((field) => (
          <TextField key={field} name={field} label={IMPORT_FIELDS[field]} autoComplete="off" />
        ))}
        <p className="muted small">La correction vaut pour cet import : votre fichier n'est pas modifié.</p>
      </Form>
    </Dialog>
  )
}
