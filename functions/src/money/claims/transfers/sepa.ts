import { Document, enableValidations } from 'sepa'
import { sepaText } from '#shared/money/claims/sepa-text'
import type { SepaFormat } from '#shared/money/claims/transfers'
import type { Claim } from '../store'
import type { Transfer } from './store'

// Everything was checked when it was typed, and the library's errors would quote an IBAN in the logs.
enableValidations(false)

/** One transfer per claim. The file's id is the same at each download, so that a bank can tell a second upload. */
export function toSepa(transfer: Transfer, claims: Claim[], format: SepaFormat): string {
  const { reference, createdAt, executionDate, debtor } = transfer
  const document = new Document(format)
  document.grpHdr.id = `${reference}-${createdAt.replace(/\D/g, '').slice(0, 14)}`
  document.grpHdr.created = new Date(createdAt)
  document.grpHdr.initiatorName = sepaText(debtor.holder, 70)

  const payment = Object.assign(document.createPaymentInfo(), {
    // The library writes this date in the machine's zone.
    requestedExecutionDate: new Date(`${executionDate}T12:00:00`),
    // A statement then shows one line per claim, as the books do.
    batchBooking: false,
    debtorName: sepaText(debtor.holder, 70),
    debtorIBAN: debtor.iban,
    debtorBIC: debtor.bic ?? '',
  })
  document.addPaymentInfo(payment)

  for (const { id, amountCents, description, transfer: held } of claims) {
    if (!held?.payee) throw new Error(`The claim ${id} has no payee`)
    payment.addTransaction(
      Object.assign(payment.createTransaction(), {
        end2endId: sepaText(id, 35),
        amount: amountCents / 100,
        creditorName: sepaText(held.payee.holder, 70),
        creditorIBAN: held.payee.iban,
        remittanceInfo: sepaText(`Note de frais ${reference} : ${description}`, 140),
      }),
    )
  }
  return document.toString()
}
