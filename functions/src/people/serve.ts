import { serving, type Commit } from '#platform/serve'
import { admit, callerUnchanged, type Caller } from './caller'

/** What a handler passes on to the code that writes for a signed-in caller. */
export interface Acting {
  caller: Caller
  now: Date
  commit: Commit
}

export const { serve, handling } = serving<Caller>({
  admit,
  idOf: ({ account }) => account.id,
  unchanged: callerUnchanged,
})
