import type { RouteKey } from '#shared/platform/contract'
import type { Person, Sent } from '../client'
import type { TestClub } from './club'

/** Per route, a request that succeeds for anyone the contract admits, after whatever set-up it needs. */
export type Examples = Partial<Record<RouteKey, (club: TestClub, caller: Person) => Promise<Sent> | Sent>>

/** Those of every feature. */
export const examples: Examples = Object.assign(
  {},
  ...Object.values(import.meta.glob('../../../functions/src/**/examples.ts', { eager: true, import: 'examples' })),
)
