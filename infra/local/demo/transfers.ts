import { giveIban, IBANS, setClubBank } from '../testing/transfers'
import type { Cast } from './people'

/** The coach's approved claim is ready for a transfer file. */
export async function seedTransfers({ treasurer, coach }: Cast): Promise<void> {
  await Promise.all([setClubBank(treasurer), giveIban(coach, 'Corentin Amorti', IBANS.other)])
}
