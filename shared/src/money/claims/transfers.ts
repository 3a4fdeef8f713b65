import * as z from 'zod'
import * as field from '../../platform/fields'
import type { Routes } from '../../platform/route'
import { bankDetailsInput, clubBankInput } from './bank-details'

const CLAIMS_PER_TRANSFER = 500

export const SEPA_FORMATS = ['pain.001.001.09', 'pain.001.001.03'] as const
export type SepaFormat = (typeof SEPA_FORMATS)[number]

export const OUTDATED_ADVICE =
  "Si le fichier n'a pas été déposé à la banque, annulez-le et préparez-en un autre. Sinon, confirmez-le une fois payé, en cochant les virements refusés."

const bankDetails = z.object({ holder: z.string(), iban: z.string(), changedAt: z.string() })
const myBankDetails = z.object({ details: bankDetails.nullable() })

const clubAccount = z.object({
  id: z.string(),
  name: z.string(),
  details: z.object({ holder: z.string(), iban: z.string(), bic: z.string().nullable() }).optional(),
  /** Of its details: 0 until they are given. */
  version: z.int(),
})
export type ClubAccount = z.output<typeof clubAccount>

const claim = z.object({ id: z.string(), memberName: z.string(), description: z.string(), amountCents: z.int() })

const payableClaim = claim.extend({
  memberId: z.string(),
  payee: bankDetails.optional(),
  /** The bank refused its last transfer, from a file made at `preparedAt`. */
  refusal: z.object({ reference: z.string(), at: z.string(), preparedAt: z.string() }).optional(),
})
export type PayableClaim = z.output<typeof payableClaim>

/** The approved claims that are in no file, with their authors' IBANs, and the club's bank accounts. */
const payable = z.object({ claims: z.array(payableClaim), accounts: z.array(clubAccount) })
export type Payable = z.output<typeof payable>

const transfer = z.object({
  id: z.string(),
  /** `VIR-0001` */
  reference: z.string(),
  executionDate: z.string(),
  /** `working` while a long list of claims is being gone through. */
  status: z.enum(['working', 'ready', 'paid', 'cancelled']),
  totalCents: z.int(),
  /** A `released` claim was not paid by this file, and may go into another. */
  claims: z.array(
    claim.extend({
      state: z.enum(['waiting', 'paid', 'released']),
      /** Released because the bank refused it. */
      isRefused: z.boolean().optional(),
      /** Waiting, for an IBAN that its author has since changed or removed. */
      hasIbanChanged: z.boolean().optional(),
    }),
  ),
  hasClubIbanChanged: z.boolean().optional(),
  progress: z.object({ done: z.int(), total: z.int() }).optional(),
})
export type TransferView = z.output<typeof transfer>

const receipt = z.object({ id: z.string(), reference: z.string() })
const NO_CLAIM = 'Cochez au moins une note de frais'
const claimIds = z
  .array(field.id, { error: field.whenMissing(NO_CLAIM) })
  .max(CLAIMS_PER_TRANSFER, `Un fichier compte au plus ${CLAIMS_PER_TRANSFER} notes de frais`)

export const transferFileInput = z.object({
  claimIds: claimIds.min(1, NO_CLAIM),
  /** Today by default. */
  executionDate: field.plainDate().optional(),
  accountId: field.id.default('bank'),
})
export type TransferFileInput = z.output<typeof transferFileInput>

export const confirmationInput = z.object({
  /** Today by default. */
  paidOn: field.pastDate('La date est requise').optional(),
  /** Those that the bank refused: they are to pay again. */
  rejectedClaimIds: claimIds.default([]),
})

const access = ['treasurer'] as const

export const transferRoutes = {
  'PUT /api/me/bank-details': {
    summary: "Give one's IBAN and its holder; a change is mailed to the caller",
    access: 'newcomer',
    body: bankDetailsInput,
    reply: myBankDetails,
  },
  'DELETE /api/me/bank-details': { summary: "Remove one's IBAN, which is mailed too", access: 'newcomer' },

  'PUT /api/transfers/accounts/{id}': {
    label: 'Modification des coordonnées bancaires du club',
    summary: "Set the IBAN of one of the books' bank accounts",
    access,
    body: clubBankInput.extend({ version: field.version }),
    reply: clubAccount,
  },

  'GET /api/transfers': {
    summary:
      'Transfer files, newest first; `since` leaves out the older ones that are settled. The first page adds what is left to pay',
    access,
    query: field.recent,
    reply: field.listOf(transfer).extend({ payable: payable.optional() }),
  },
  'POST /api/transfers': {
    label: "Création d'un fichier de virements",
    summary:
      'Put approved claims into a SEPA file; 409 `in_transfer` if one is in another, `no_iban` if one has no payee',
    access,
    creates: true,
    body: transferFileInput,
    reply: receipt,
  },
  'GET /api/transfers/{id}/file': {
    summary:
      'The XML to give to the bank, until a payment of it is noted; 409 `iban_changed` if one of its IBANs is outdated',
    access,
    query: z.object({ format: z.enum(SEPA_FORMATS).default('pain.001.001.09') }),
    reply: z.object({ filename: z.string(), content: z.string() }),
  },
  'POST /api/transfers/{id}/confirm': {
    label: "Confirmation d'un fichier de virements",
    summary: 'Note that the bank has paid a file: its claims are reimbursed, and their payments posted',
    access,
    body: confirmationInput,
    reply: receipt,
  },
  'POST /api/transfers/{id}/refusals': {
    label: "Refus d'un virement par la banque",
    summary: 'Note that the bank sent back a confirmed transfer: its entry is deleted, and its claim is to pay again',
    access,
    body: z.object({ claimId: field.id }),
    reply: receipt,
  },
  'POST /api/transfers/{id}/cancel': {
    label: "Annulation d'un fichier de virements",
    summary: 'Give up a file that the bank has not paid: its claims are to pay again',
    access,
    reply: receipt,
  },
} as const satisfies Routes
