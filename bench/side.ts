// Serves a club of 3,000 members until its parent lets go. It is also copied into the other commit's checkout, so it
// imports only what release 0.1.0 has.
import { openClub } from '#testing/club'
import { buildWeb } from '../infra/build/web'
import { fillClub } from './club'

export interface Side {
  url: string
  email: string
  token: string
  periodId: string
}

// Release 0.1.0 calls its handlers directly unless it is told `overHttp`.
const options = { overHttp: true, web: await buildWeb() }
const stack = await openClub(options)
process.once('disconnect', () => void stack.close().finally(() => process.exit()))

const { url, admin, period } = await fillClub(stack, { members: 3000, seasons: 10, entries: 5000 })
process.send?.({ url, email: admin.email, token: admin.token, periodId: period.id } satisfies Side)
