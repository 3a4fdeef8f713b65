import type { PublicSettings } from '#shared/settings'
import { useRead } from './queries'

export const useClub = (): PublicSettings | undefined => useRead('GET /api/public/club').data
