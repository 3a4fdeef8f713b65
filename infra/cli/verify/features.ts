import type { Checks } from '#core/checks'
import { checks as accounts } from '../../../functions/src/accounts/checks'

/** Every feature that stores something. */
export const features: Checks[] = [accounts]
