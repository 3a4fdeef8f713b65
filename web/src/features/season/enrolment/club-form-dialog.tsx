import { ArrowUp, Plus, X } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { useFieldArray, useWatch } from 'react-hook-form'
import * as z from 'zod'
import { typedEuros } from '#shared/money/money-fields'
import { formatAmount } from '#shared/platform/money'
import {
  clubFormInput,
  familyRule,
  MAX_QUESTIONS,
  QUESTION_KINDS,
  questionFields,
  type ClubForm,
} from '#shared/season/enrolment/form'
import { useWrite } from '../../../lib/queries'
import { typedLines } from '../../../lib/typed-lines'
import { Button, IconButton } from '../../../ui/button'
import { toOptions } from '../../../ui/control'
import { Dialog } from '../../../ui/dialog'
import { DialogActions, Form, useSchemaForm } from '../../../ui/form'
import { CheckboxField, SelectField, TextAreaField, TextField } from '../../../ui/inputs'
import { MoneyField } from '../../../ui/money/money-field'
import { SAVE_FAILURE } from '../../../ui/record-dialog'
import { toast } from '../../../ui/states'

const amount = z
  .string()
  .transform((typed) => typed.trim() || '0')
  .pipe(typedEuros(familyRule.shape.secondCents))

const draft = z.object({
  questions: z.array(questionFields.extend({ options: typedLines(questionFields.shape.options) })),
  rules: clubFormInput.shape.rules,
  familyDiscount: z.object({ secondCents: amount, furtherCents: amount }),
})

const typed = (cents: number): string => (cents > 0 ? formatAmount(cents) : '')

export function ClubFormDialog({ saved, onClose }: { saved: ClubForm; onClose: () => void }): ReactNode {
  const save = useWrite('PUT /api/preinscriptions/form')
  const [{ questions, rules, familyDiscount, version }] = useState(saved)
  const form = useSchemaForm(draft, {
    questions: questions.map((question) => ({ ...question, options: question.options.join('\n') })),
    rules: rules ?? '',
    familyDiscount: {
      secondCents: typed(familyDiscount.secondCents),
      furtherCents: typed(familyDiscount.furtherCents),
    },
  })
  const { fields, append, remove, swap } = useFieldArray({ control: form.control, name: 'questions', keyName: 'key' })
  const current = useWatch({ control: form.control, name: 'questions' })

  return (
    <Dialog title="Formulaire d'inscription" wide onClose={onClose}>
      <Form
        form={form}
        failure={SAVE_FAILURE}
        actions={<DialogActions onCancel={onClose}>Enregistrer</DialogActions>}
        onSubmit={async (values, { overwrite }) => {
          await save({ body: { ...values, version: overwrite ? saved.version : version } })
          toast('Formulaire enregistré')
          onClose()
        }}
      >
        <h3>Questions du club</h3>
        <p className="muted small">
          Elles sont posées pour chaque personne. L'identité, l'adresse, les téléphones et les autorisations sont
          toujours demandés. Ne posez pas de question de santé.
        </p>
        {fields.map(({ key }, index) => (
          <section key={key} className="card stack tight" aria-label={`Question ${index + 1}`}>
            <div className="pair">
              <TextField name={`questions.${index}.label`} label="Question" />
              <SelectField name={`questions.${index}.kind`} label="Réponse" options={toOptions(QUESTION_KINDS)} />
            </div>
            {current[index]?.kind === 'choice' && (
              <TextAreaField name={`questions.${index}.options`} label="Choix" hint="Un par ligne." />
            )}
            <div className="row spread">
              <CheckboxField name={`questions.${index}.isRequired`} label="Réponse obligatoire" />
              <div className="row">
                {index > 0 && (
                  <IconButton
                    icon={ArrowUp}
                    label={`Monter la question ${index + 1}`}
                    onClick={() => swap(index, index - 1)}
                  />
                )}
                <IconButton icon={X} label={`Retirer la question ${index + 1}`} onClick={() => remove(index)} />
              </div>
            </div>
          </section>
        ))}
        {fields.length < MAX_QUESTIONS && (
          <div>
            <Button
              icon={Plus}
              onClick={() =>
                append({ id: `q-${crypto.randomUUID()}`, label: '', kind: 'text', options: '', isRequired: false })
              }
            >
              Ajouter une question
            </Button>
          </div>
        )}
        <TextAreaField
          name="rules"
          label="Règlement du club"
          rows={5}
          hint="S'il est rempli, chaque famille doit l'accepter."
        />
        <h3>Remise famille</h3>
        <p className="muted small">
          Elle vaut entre personnes inscrites avec la même adresse email. Les pré-inscriptions déjà reçues gardent leur
          montant.
        </p>
        <div className="pair">
          <MoneyField name="familyDiscount.secondCents" label="Sur la deuxième adhésion" />
          <MoneyField name="familyDiscount.furtherCents" label="Sur chacune des suivantes" />
        </div>
      </Form>
    </Dialog>
  )
}
