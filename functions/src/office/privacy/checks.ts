import { ownedByMembers } from '#people/public'
import type { Checks } from '#platform/checks'
import { saveRequest, type ErasureRequest } from './store'

export const checks: Checks = {
  entities: { 'erasure-request': (request: ErasureRequest) => saveRequest(request, {}) },
  checks: { 'erasure-requests': ownedByMembers('erasure-request') },
}
