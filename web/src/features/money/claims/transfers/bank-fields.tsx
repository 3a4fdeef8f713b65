import type { ReactNode } from 'react'
import { TextField } from '../../../../ui/inputs'

export const SAVE_FAILURE = "Une erreur est survenue lors de l'enregistrement des coordonnées bancaires"

export function BankFields(): ReactNode {
  return (
    <>
      <TextField
        name="holder"
        label="Titulaire du compte"
        hint="Comme sur le RIB : la banque compare ce nom à l'IBAN."
      />
      <TextField name="iban" label="IBAN" autoComplete="off" />
    </>
  )
}
