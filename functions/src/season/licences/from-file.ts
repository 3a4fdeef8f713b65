import { fold } from '#shared/platform/format'
import { seasonName } from '#shared/platform/season'
import { LICENCE_STATES, type LicenceSeasons, type LicenceState } from '#shared/season/licences/states'
import type { NewLicence } from './model'

/** What one row of a file says of a licence. A text is absent where the file has no such column. */
export interface LicenceWords {
  number?: string
  season?: number
  /** Poona's « Etat de dossier ». */
  state?: string
  /** Poona's « Adhérent validé ». */
  validated?: string
}

/** `listed` where the file names the season and gives no state, as the competitors' export does. */
type Told = LicenceState | 'listed'
export type ToldSeasons = Record<string, Told>

const CANCELLED = /\b(?:annul|refus|rejet|radie|supprim|resili|abandon)/
const FINISHED = /^(?:dossier |licence )?(?:finalise|valide|termine|actif|active)e?$/

export const isCancelled = (state = ''): boolean => CANCELLED.test(fold(state))

/** A state that is not known to be final is not taken for it. */
function stateOf({ state, validated = '' }: LicenceWords): Told {
  if (isCancelled(state)) return 'cancelled'
  if (/^(?:non?|n|faux|false|0)$/.test(fold(validated))) return 'pending'
  if (state !== undefined) return FINISHED.test(fold(state)) ? 'valid' : 'pending'
  return /^(?:oui|o|yes|vrai|true|1)$/.test(fold(validated)) ? 'valid' : 'listed'
}

/** Someone whose dossier was cancelled may have made another. */
const WEAKEST_FIRST: (Told | undefined)[] = [undefined, 'listed', 'cancelled', 'pending', 'valid']

/** By number, what all of a file's rows say of each season. */
export function seasonsInFile(rows: LicenceWords[]): Map<string, ToldSeasons> {
  const told = new Map<string, ToldSeasons>()
  for (const row of rows) {
    if (!row.number || !row.season) continue
    const [seasons, state] = [told.get(row.number) ?? {}, stateOf(row)]
    if (WEAKEST_FIRST.indexOf(state) > WEAKEST_FIRST.indexOf(seasons[row.season])) seasons[row.season] = state
    told.set(row.number, seasons)
  }
  return told
}

/** A licence's seasons once a file is heard, and each change in words. */
export function changeSeasons(
  known: NewLicence | undefined,
  told: ToldSeasons = {},
): { seasons: LicenceSeasons; details: string[] } {
  const [seasons, details] = [{ ...known?.seasons }, [] as string[]]
  for (const [season, word] of Object.entries(told)) {
    const before = seasons[season]
    const state = word === 'listed' ? (before ?? 'valid') : word
    // A file has no date, and may be older than the roster that withdrew the licence.
    if (state === before || (before === 'cancelled' && known?.source === 'ffbad')) continue
    seasons[season] = state
    const from = before ? `${LICENCE_STATES[before]} → ` : ''
    details.push(`Licence ${seasonName(Number(season))} : ${from}${LICENCE_STATES[state]}`)
  }
  return { seasons, details }
}
