import { count } from '#core/table'

const FLAGGED = { index: 'gsi2', pk: 'APPLICANTS#flagged' } as const

/** People pre-inscribed from several addresses, whom no admin has looked at yet. */
export const countFlaggedPreinscriptions = (): Promise<number> => count(FLAGGED)
