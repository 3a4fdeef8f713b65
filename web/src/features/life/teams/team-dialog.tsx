import type { ReactNode } from 'react'
import { teamInput, type Team } from '#shared/life/teams/teams'
import { useRead, useWrite } from '../../../lib/queries'
import { useSchemaForm } from '../../../ui/form'
import { SelectField, TextAreaField, TextField } from '../../../ui/inputs'
import { RecordDialog } from '../../../ui/record-dialog'
import { Loaded, Skeleton } from '../../../ui/states'

export function TeamDialog({ team, onClose }: { team?: Team; onClose: () => void }): ReactNode {
  const settings = useRead('GET /api/settings')
  const create = useWrite('POST /api/teams')
  const replace = useWrite('PUT /api/teams/{id}')
  const form = useSchemaForm(teamInput, team ?? { name: '', division: '', description: '' })

  return (
    <RecordDialog
      title={team ? "Modifier l'équipe" : 'Nouvelle équipe'}
      form={form}
      record={team}
      create={create}
      replace={replace}
      saved="Équipe enregistrée"
      failure="Une erreur est survenue lors de la sauvegarde de l'équipe"
      onClose={onClose}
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
            options={[...new Set(divisions.concat(team?.division ?? []))].map((value) => ({ value, label: value }))}
          />
        )}
      </Loaded>
      <TextAreaField name="description" label="Description" />
    </RecordDialog>
  )
}
