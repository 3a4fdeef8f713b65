import * as z from 'zod'
import * as field from '../../platform/fields'
import type { Routes } from '../../platform/route'
import { chequeInput } from '../money-fields'

export const CHEQUES_PER_SLIP = 200

export const cheque = z.object({
  /** That of the entry which brought it in. */
  id: z.string(),
  amountCents: z.int(),
  description: z.string(),
  receivedOn: z.string(),
  cashOn: z.string(),
  number: z.string().optional(),
  bank: z.string().optional(),
  drawer: z.string().optional(),
})
export type Cheque = z.output<typeof cheque>

const waitingCheque = cheque.extend({ version: z.int() })
export type WaitingCheque = z.output<typeof waitingCheque>

const bankedCheque = cheque.extend({ bouncedOn: z.string().optional() })
export type BankedCheque = z.output<typeof bankedCheque>

export const deposit = z.object({
  id: z.string(),
  /** `REM-0001`, with no gap: a cancelled slip keeps its own. */
  reference: z.string(),
  date: z.string(),
  accountId: z.string(),
  accountName: z.string(),
  totalCents: z.int(),
  isCancelled: z.boolean(),
  cheques: z.array(bankedCheque),
})
export type DepositView = z.output<typeof deposit>

const NO_CHEQUE = 'Cochez au moins un chèque'

export const depositInput = z.object({
  chequeIds: z
    .array(field.id, { error: field.whenMissing(NO_CHEQUE) })
    .min(1, NO_CHEQUE)
    .max(CHEQUES_PER_SLIP, `Un bordereau compte au plus ${CHEQUES_PER_SLIP} chèques`),
  /** Today by default. */
  date: field.plainDate().optional(),
  accountId: field.id.default('bank'),
})
export type DepositInput = z.output<typeof depositInput>

export const bounceInput = z.object({ date: field.pastDate('La date est requise').optional() })

const access = ['treasurer'] as const

export const depositRoutes = {
  'GET /api/cheques': {
    summary: 'The cheques that wait for the bank, soonest due first, and the accounts that they may go to',
    access,
    reply: field.listOf(waitingCheque).extend({ accounts: z.array(z.object({ id: z.string(), name: z.string() })) }),
  },
  'PUT /api/cheques/{id}': {
    label: "Modification d'un chèque à remettre",
    summary: "Set a waiting cheque's number, bank, drawer and day of banking",
    access,
    body: chequeInput.extend({ version: field.version }),
    reply: waitingCheque,
  },

  'GET /api/deposits': {
    summary: 'Deposit slips with their cheques, newest first',
    access,
    query: field.recent,
    reply: field.listOf(deposit),
  },
  'POST /api/deposits': {
    label: 'Remise de chèques',
    summary: 'Number a slip and post its entry; 409 `cheque_gone` if a cheque no longer waits',
    access,
    creates: true,
    body: depositInput,
    reply: deposit,
  },
  'GET /api/deposits/{id}/pdf': {
    summary: "A short-lived address of a slip's PDF",
    access,
    reply: field.signedUrl,
  },
  'POST /api/deposits/{id}/cancel': {
    label: "Annulation d'une remise de chèques",
    summary: "Delete a slip's entry, while its period is open; its cheques wait again",
    access,
    reply: deposit,
  },
  'POST /api/deposits/{id}/cheques/{chequeId}/bounce': {
    label: "Rejet d'un chèque par la banque",
    summary: 'Take a bounced cheque back out of the bank account, and reopen what it paid',
    access,
    body: bounceInput,
    reply: deposit,
  },
} as const satisfies Routes
