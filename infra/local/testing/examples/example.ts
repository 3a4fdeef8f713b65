import type { RouteKey } from '#shared/contract'
import type { Person, Sent } from '../../client'
import type { TestClub } from '../club'

/**
 * Per route, a request that succeeds for anyone the contract admits, after whatever set-up it needs. A route with no
 * example is still tested for who gets in.
 */
export type Examples = Partial<Record<RouteKey, (club: TestClub, caller: Person) => Promise<Sent> | Sent>>
