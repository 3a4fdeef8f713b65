import type { ReactNode } from 'react'
import * as z from 'zod'
import { TextField } from '../../../ui/inputs'

// Applications show it as `123 456`.
export const codeForm = z.object({
  code: z
    .string()
    .overwrite((typed) => typed.replace(/\s/g, ''))
    .regex(/^\d{6}$/, 'Le code compte 6 chiffres'),
})

export function CodeField(): ReactNode {
  return <TextField name="code" label="Code à 6 chiffres" inputMode="numeric" autoComplete="one-time-code" />
}
