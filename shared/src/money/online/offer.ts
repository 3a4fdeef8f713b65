import * as z from 'zod'

/** How the club can be paid. */
export const offer = z.object({
  isOnline: z.boolean(),
  maxInstalments: z.int(),
  /** In the club's own words: to whom a cheque is made out, its IBAN. */
  instructions: z.string().nullable(),
})
export type Offer = z.output<typeof offer>
