import type { ReactNode } from 'react'
import type { FieldProps } from '../field'
import { TextField } from '../inputs'

/** Holds the amount as typed: parse it with `typedEuros`, and fill it with `formatAmount`. */
export function MoneyField({ label, ...field }: FieldProps): ReactNode {
  return <TextField {...field} label={`${label} (€)`} inputMode="decimal" autoComplete="off" placeholder="0,00" />
}
