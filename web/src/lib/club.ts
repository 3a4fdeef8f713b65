import { useQuery } from '@tanstack/react-query'
import type { PublicSettings } from '#shared/platform/settings'
import { readOptions } from './queries'

const FRESH_MS = 5 * 60_000

const inPage = (): PublicSettings => JSON.parse(document.getElementById('club')?.textContent ?? '') as PublicSettings

/** The public settings. They come in the page's HTML, and are asked for only after a write or in a tab left open. */
export const useClub = (): PublicSettings =>
  useQuery({ ...readOptions('GET /api/public/club'), initialData: inPage, staleTime: FRESH_MS }).data
