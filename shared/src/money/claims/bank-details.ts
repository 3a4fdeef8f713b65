import { countrySpecs, isSEPACountry, isValidBIC, isValidIBAN } from 'ibantools'
import * as z from 'zod'
import * as field from '../../platform/fields'
import { sepaText } from './sepa-text'

/** As people copy it from a statement: in groups, in any case, perhaps after the word itself. */
const compact = (typed: string): string =>
  typed
    .toUpperCase()
    .replace(/[\s.:\-\p{Cf}]/gu, '')
    .replace(/^IBAN/, '')

// No message repeats what was typed.
function ibanFault(iban: string): string | undefined {
  if (!/^[A-Z]{2}\d\d/.test(iban)) return 'Un IBAN commence par deux lettres et deux chiffres, comme FR76'
  const country = iban.slice(0, 2)
  if (!isSEPACountry(country)) return 'Ce compte est hors de la zone SEPA : le club ne peut pas y faire de virement'
  const length = countrySpecs[country]?.chars
  if (iban.length !== length) return `Un IBAN ${country} compte ${length} caractères, et celui-ci ${iban.length}`
  return isValidIBAN(iban) ? undefined : 'Cet IBAN contient une faute de frappe : sa clé de contrôle ne correspond pas'
}

export const bankDetailsInput = z.object({
  /** Banks compare it with the account's. */
  holder: field
    .line(70, 'Le nom du titulaire est requis')
    .refine(
      (name) => !name || /[a-z]/i.test(sepaText(name, 70)),
      'Écrivez ce nom en lettres latines, comme sur le RIB',
    ),
  iban: field
    .line(80, "L'IBAN est requis")
    .overwrite(compact)
    .superRefine((iban, context) => {
      const message = iban && ibanFault(iban)
      if (message) context.addIssue({ code: 'custom', message })
    }),
})
export type BankDetails = z.output<typeof bankDetailsInput>

export const clubBankInput = bankDetailsInput.extend({
  bic: field
    .optionalLine(20)
    .transform((bic) => bic && compact(bic))
    .refine((bic) => !bic || isValidBIC(bic), 'Un BIC compte 8 ou 11 caractères, comme sur le RIB'),
})
export type ClubBank = z.output<typeof clubBankInput>
