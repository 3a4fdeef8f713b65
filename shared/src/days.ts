// Arithmetic in days of 24 hours, which needs no calendar library. `time.ts` follows the clock in Paris.

const DAY_MS = 86_400_000

/** Whole between two plain dates, which read as midnight UTC. */
export const daysBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / DAY_MS

/** An instant. */
export const daysAfter = (instant: string | Date, days: number): string =>
  new Date(new Date(instant).getTime() + days * DAY_MS).toISOString()
