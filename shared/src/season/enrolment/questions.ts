// A club's own questions, on its enrolment form or on an event.
import * as z from 'zod'
import * as field from '../../platform/fields'

export const MAX_QUESTIONS = 12
export const QUESTION_KINDS = { text: 'Texte', choice: 'Choix dans une liste', 'yes-no': 'Oui ou non' } as const

export const questionFields = z.object({
  id: field.id,
  label: field.line(200, 'La question est requise'),
  kind: z.enum(['text', 'choice', 'yes-no']),
  options: z.array(field.line(80)).max(20, 'Une question compte au plus 20 choix').default([]),
  isRequired: z.boolean().default(false),
})
export type Question = z.output<typeof questionFields>

export const choicesOf = ({ kind, options }: Question): string[] | undefined =>
  ({ text: undefined, choice: options, 'yes-no': ['Oui', 'Non'] })[kind]

export const questionList = z
  .array(
    questionFields.refine(({ kind, options }) => kind !== 'choice' || new Set(options).size > 1, {
      path: ['options'],
      error: 'Donnez au moins deux choix',
    }),
  )
  .max(MAX_QUESTIONS, `Le formulaire compte au plus ${MAX_QUESTIONS} questions`)
  .refine((all) => new Set(all.map(({ id }) => id)).size === all.length, 'Une question figure deux fois')
