// A club's own questions: how staff write them, and how they are asked.
import { ArrowUp, Plus, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { useFieldArray, useWatch } from 'react-hook-form'
import * as z from 'zod'
import {
  choicesOf,
  MAX_QUESTIONS,
  QUESTION_KINDS,
  questionFields,
  type Question,
} from '#shared/season/enrolment/questions'
import { typedLines } from '../lib/typed-lines'
import { Button, IconButton } from './button'
import { toOptions } from './control'
import { CheckboxField, SelectField, TextAreaField, TextField } from './inputs'

export const questionsDraft = z.array(questionFields.extend({ options: typedLines(questionFields.shape.options) }))
export type QuestionsDraft = z.input<typeof questionsDraft>

export const toQuestionsDraft = (questions: Question[]): QuestionsDraft =>
  questions.map((question) => ({ ...question, options: question.options.join('\n') }))

export function QuestionsEditor({ name }: { name: string }): ReactNode {
  const { fields, append, remove, swap } = useFieldArray({ name, keyName: 'key' })
  const current = useWatch({ name }) as QuestionsDraft
  return (
    <>
      {fields.map(({ key }, index) => (
        <section key={key} className="card stack tight" aria-label={`Question ${index + 1}`}>
          <div className="pair">
            <TextField name={`${name}.${index}.label`} label="Question" />
            <SelectField name={`${name}.${index}.kind`} label="Réponse" options={toOptions(QUESTION_KINDS)} />
          </div>
          {current[index]?.kind === 'choice' && (
            <TextAreaField name={`${name}.${index}.options`} label="Choix" hint="Un par ligne." />
          )}
          <div className="row spread">
            <CheckboxField name={`${name}.${index}.isRequired`} label="Réponse obligatoire" />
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
    </>
  )
}

export function QuestionField({ name, question }: { name: string; question: Question }): ReactNode {
  const field = { name, label: question.label, hint: question.isRequired ? undefined : 'Facultatif.' }
  const options = choicesOf(question)?.map((value) => ({ value, label: value }))
  return options ? <SelectField {...field} placeholder="Choisir" options={options} /> : <TextField {...field} />
}
