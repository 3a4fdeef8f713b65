import { getSettings } from '#core/settings'
import { getClubBank } from '../transfers/bank-details'
import type { Issuer } from './model'

/** The club as it is today. Clients pay into the account that a transfer lands in by default. */
export async function readIssuer(): Promise<Issuer> {
  const [settings, details] = await Promise.all([getSettings(), getClubBank('bank')])
  const { name, logoId, address, phone, email, legalForm, registerReference, siret, vatMention, paymentTerms } =
    settings
  const bank = details && { holder: details.holder, iban: details.iban, bic: details.bic }
  return { name, logoId, address, phone, email, legalForm, registerReference, siret, vatMention, paymentTerms, bank }
}
