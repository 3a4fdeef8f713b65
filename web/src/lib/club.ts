import type { Settings } from '#shared/club'
import { useRead } from './queries'

export const useClub = (): Settings | undefined => useRead('GET /api/public/club').data
