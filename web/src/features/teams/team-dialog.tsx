import { useState, type ReactNode } from 'react'
import { teamInput, type Team, type TeamInput } from '#shared/teams'
import { useRead, useWrite } from '../../lib/queries'
import { SelectField } from '../../ui/choices'
import { Dialog } from '../../ui/dialog'
import { DialogActions, Form, useSchemaForm } from '../../ui/form'
import { TextAreaField, TextField } from '../../ui/inputs'
import { Loaded, Skeleton } from '../../ui/states'
import { toast } from '../../ui/toast'

export function TeamDialog({ team, onClose }: { team?: Team; onClose: () => void }): ReactNode {
  const settings = useRead('GET /api/settings')
  const create = useWrite('POST /api/teams')
  const replace = useWrite('PUT /api/teams/{id}')
  const [opened] = useState(team)
  const form = useSchemaForm(teamInput, opened ?? { name: '', division: '', description: '' })

  async function submit(body: TeamInput, { overwrite }: { overwrite: boolean }): Promise<void> {
    const { id, version = 0 } = (overwrite && team) || opened || {}
    await (id ? replace({ params: { id }, body: { ...body, version } }) : create({ body }))
    toast('Équipe enregistrée')
    onClose()
  }

  return (
    <Dialog title={opened ? "Modifier l'équipe" : 'Nouvelle équipe'} onClose={onClose}>
      <Form
        form={form}
        onSubmit={submit}
        failure="Une erreur est survenue lors de la sauvegarde de l'équipe"
        actions={<DialogActions onCancel={onClose}>Enregistrer</DialogActions>}
      >
        <TextField name="name" label="Nom" />
        <Loaded
          query={settings}
          failure="Une erreur est survenue lors du chargement des divisions."
          skeleton={<Skeleton count={1} />}
        >
          {({ divisions }) => (
            <SelectField
              name="division"
              label="Division"
              placeholder="Choisir"
              hint="Cette liste se modifie dans les paramètres."
              options={[...new Set(divisions.concat(opened?.division ?? []))].map((value) => ({ value, label: value }))}
            />
          )}
        </Loaded>
        <TextAreaField name="description" label="Description" />
      </Form>
    </Dialog>
  )
}
