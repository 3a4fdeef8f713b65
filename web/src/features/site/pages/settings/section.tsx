import { useState, type ReactNode } from 'react'
import type { DefaultValues, FieldValues } from 'react-hook-form'
import type * as z from 'zod'
import type { Input } from '#shared/platform/contract'
import type { Settings } from '#shared/platform/settings'
import { api } from '../../../../lib/api'
import { Problem } from '../../../../lib/errors'
import { useAction, useWrite } from '../../../../lib/queries'
import { Button } from '../../../../ui/button'
import { Form, Submit, useSchemaForm } from '../../../../ui/form'
import { ErrorBanner, toast } from '../../../../ui/states'

export type Changes = Omit<Input<'PUT /api/settings'>['body'], 'version'>

export interface SectionProps {
  current: Settings & { isPaidOnline: boolean }
}

interface SectionFormProps<Draft, Parsed> extends SectionProps {
  schema: z.ZodType<Parsed, Draft>
  /** This section's settings, as its fields hold them. */
  toDraft: (settings: Settings) => NoInfer<Draft>
  /** Where what the schema gives is not yet what the API takes. */
  toChanges?: (values: Parsed) => Promise<Changes>
  children: ReactNode
}

/** A few settings, saved on their own. Someone else's edit is a conflict only if it touched the same section. */
export function SectionForm<Draft extends FieldValues, Parsed extends Changes>({
  current,
  schema,
  toDraft,
  toChanges = async (values) => values,
  children,
}: SectionFormProps<Draft, Parsed>): ReactNode {
  const save = useWrite('PUT /api/settings')
  const [opened, setOpened] = useState<Settings>(current)
  const form = useSchemaForm(schema, toDraft(opened) as DefaultValues<Draft>, { kept: 'across-tabs' })

  async function submit(values: Parsed, { overwrite }: { overwrite: boolean }): Promise<void> {
    const changes = await toChanges(values)
    const latest = await api('GET /api/settings')
    if (!overwrite && JSON.stringify(toDraft(latest)) !== JSON.stringify(toDraft(opened)))
      throw new Problem('stale_version', "Quelqu'un a modifié ces paramètres depuis que vous les avez ouverts.")
    const saved = await save({ body: { ...changes, version: latest.version } })
    show(saved)
    toast('Paramètres enregistrés')
  }

  function show(settings: Settings): void {
    setOpened(settings)
    form.reset(toDraft(settings))
  }

  const cancel = useAction(async () => show(await api('GET /api/settings')))
  return (
    <Form
      form={form}
      onSubmit={submit}
      failure="Une erreur est survenue lors de l'enregistrement des paramètres"
      actions={
        <>
          {form.formState.isDirty && (
            <Button pending={cancel.pending} onClick={() => void cancel.run()}>
              Annuler
            </Button>
          )}
          <Submit>Enregistrer</Submit>
        </>
      }
    >
      {children}
      <ErrorBanner error={cancel.error} failure="Une erreur est survenue lors du chargement des paramètres." />
    </Form>
  )
}
