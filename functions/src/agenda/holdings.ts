import type { Holdings } from '#core/holdings'
import { transact } from '#core/writes'
import { removeFeed } from './store'

/** A feed is a secret and belongs to a login, so there is nothing to show or to hand over. */
export const holdings: Holdings = {
  read: async () => ({}),
  merge: async () => {},
  erase: ({ account }) => transact(account ? [removeFeed(account.id)] : []),
}
