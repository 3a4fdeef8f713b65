import { useState, type ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { generationInput, TIME_ZONES, type GenerationInput, type GenerationPreview } from '#shared/life/events/seances'
import { formatDate, plural } from '#shared/platform/format'
import { ADMIN_PATHS } from '#shared/platform/paths'
import { api } from '../../../../lib/api'
import { useAction, useWrite } from '../../../../lib/queries'
import { Button } from '../../../../ui/button'
import { Dialog } from '../../../../ui/dialog'
import { DialogActions, Form, useSchemaForm } from '../../../../ui/form'
import { CheckboxField, SelectField } from '../../../../ui/inputs'
import { Banner, ErrorBanner, toast } from '../../../../ui/states'
import { PlanSummary } from './generate-summary'
import { RangeFields } from './range-fields'

const FAILURE = 'Une erreur est survenue lors de la génération des événements'
const ZONE_OPTIONS = TIME_ZONES.map((zone) => ({ value: zone, label: zone }))

interface Plan extends GenerationPreview {
  input: GenerationInput
}

export function GenerateDialog({ onClose }: { onClose: () => void }): ReactNode {
  const form = useSchemaForm(generationInput, { from: '', to: '', timeZone: TIME_ZONES[0], skipHolidays: true })
  const [plan, setPlan] = useState<Plan>()

  async function preview(input: GenerationInput): Promise<void> {
    setPlan({ ...(await api('POST /api/events/generate/preview', { body: input })), input })
  }

  return (
    <Dialog title="Générer séances" onClose={onClose}>
      {plan ? (
        <Creation plan={plan} onBack={() => setPlan(undefined)} onClose={onClose} />
      ) : (
        <Form
          form={form}
          onSubmit={preview}
          failure={FAILURE}
          actions={<DialogActions onCancel={onClose}>Voir l'aperçu</DialogActions>}
        >
          <p className="muted">
            Les séances suivent les <Link to={ADMIN_PATHS.groups}>groupes et horaires</Link> du club. Celles qui
            existent déjà ne sont ni recréées, ni modifiées.
          </p>
          <RangeFields />
          <SelectField name="timeZone" label="Fuseau horaire" options={ZONE_OPTIONS} />
          <div>
            <CheckboxField name="skipHolidays" label="Éviter les vacances scolaires, jours fériés et fermetures" />
            <Link to={ADMIN_PATHS.holidays}>Voir ou modifier ces dates</Link>
          </div>
        </Form>
      )}
    </Dialog>
  )
}

function Creation({ plan, onBack, onClose }: { plan: Plan; onBack: () => void; onClose: () => void }): ReactNode {
  const generate = useWrite('POST /api/events/generate')
  const count = plan.sessions.filter(({ status }) => status === 'new').length
  const { run, pending, error } = useAction(async () => {
    const { created } = await generate({ body: plan.input })
    toast(created === 1 ? '1 événement créé avec succès !' : `${created} événements créés avec succès !`)
    onClose()
  })

  return (
    <>
      {/* The button that had the focus went with the form. */}
      <h3 tabIndex={-1} ref={takeFocus}>
        {count > 0 ? plural(count, 'séance') : 'Aucune séance'} à créer du {formatDate(plan.input.from)} au{' '}
        {formatDate(plan.input.to)}
      </h3>
      {plan.warning && (
        <Banner kind="warning">
          <p>{plan.warning}</p>
          <Link to={ADMIN_PATHS.holidays}>Compléter les vacances</Link>
        </Banner>
      )}
      <PlanSummary sessions={plan.sessions} />
      <ErrorBanner error={error} failure={FAILURE}>
        <p className="small">Vous pouvez relancer : rien ne sera créé deux fois.</p>
      </ErrorBanner>
      <div className="actions">
        <Button onClick={onBack}>Retour</Button>
        {count > 0 && (
          <Button kind="primary" pending={pending} onClick={() => void run()}>
            {pending ? 'Création en cours...' : `Créer ${plural(count, 'séance')}`}
          </Button>
        )}
      </div>
    </>
  )
}

const takeFocus = (element: HTMLElement | null): void => element?.focus()
