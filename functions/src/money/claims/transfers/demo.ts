import type { Cast } from '#server/people/cast'
import { giveIban, IBANS, setClubBank } from './fixtures'

export const rank = 150

/** The coach's approved claim is ready for a transfer file. */
export async function seed({ treasurer, coach }: Cast): Promise<void> {
  await Promise.all([setClubBank(treasurer), giveIban(coach, 'Corentin Amorti', IBANS.other)])
}
