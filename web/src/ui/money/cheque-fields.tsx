import type { ReactNode } from 'react'
import { useWatch } from 'react-hook-form'
import type { ChequeDetails } from '#shared/money/money-fields'
import { TextField } from '../inputs'

/** The starting values of `ChequeFields`. */
export const chequeDraft = (known: ChequeDetails = {}): ChequeDetails => ({
  number: known.number ?? '',
  bank: known.bank ?? '',
  drawer: known.drawer ?? '',
  cashOn: known.cashOn,
})

/** What a deposit slip says of a cheque, under `prefix`. */
export function ChequeFields({ prefix = 'cheque.' }: { prefix?: string }): ReactNode {
  return (
    <>
      <TextField name={`${prefix}drawer`} label="Émetteur du chèque" autoComplete="off" />
      <div className="pair">
        <TextField name={`${prefix}bank`} label="Banque du chèque" autoComplete="off" />
        <TextField name={`${prefix}number`} label="N° du chèque" inputMode="numeric" autoComplete="off" />
      </div>
    </>
  )
}

/** Shows while the form's `means` is a cheque. */
export function ChequeReceived(): ReactNode {
  return useWatch({ name: 'means' }) === 'cheque' && <ChequeFields />
}
