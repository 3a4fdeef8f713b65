import { changeSeasons, isCancelled, type LicenceWords, type ToldSeasons } from '../licences/from-file'
import type { StoredLicence } from '../licences/model'
import type { Cells } from './person'
import type { Step } from './store'
import { readLicenceNumber, readSeason, type Reading } from './values'

const valueOf = <Value>(reading: Reading<Value>): Value | undefined => ('value' in reading ? reading.value : undefined)

/** Beside a fee and no state, a season is the membership's, and says nothing of the licence. */
const isFeeSheet = (cells: Cells): boolean =>
  ['plan', 'paid', 'price'].some((field) => field in cells) && !('fileState' in cells || 'validated' in cells)

export const licenceWords = (cells: Cells): LicenceWords => ({
  number: cells.licenceNumber ? valueOf(readLicenceNumber(cells.licenceNumber)) : undefined,
  season: !cells.season || isFeeSheet(cells) ? undefined : valueOf(readSeason(cells.season)),
  state: 'fileState' in cells ? (cells.fileState ?? '') : undefined,
  validated: cells.validated,
})

export const cancelledNumber = (cells: Cells): { cancelled?: string } =>
  isCancelled(cells.fileState) ? { cancelled: licenceWords(cells).number } : {}

/**
 * A cancelled dossier adds nobody, but it does end the licence of a member who holds its number. Gives that step once
 * per number, and none for the numbers that other rows deal with.
 */
export function cancellations(
  licences: Map<string, StoredLicence>,
  told: Map<string, ToldSeasons>,
  dealtWith: (string | undefined)[],
): (line: number, number?: string) => { step: Step; details: string[] } | undefined {
  const held = new Map([...licences.values()].map((licence) => [licence.number, licence]))
  for (const number of dealtWith) held.delete(number ?? '')
  return (line, number = '') => {
    const before = held.get(number)
    held.delete(number)
    const { seasons, details } = changeSeasons(before, told.get(number))
    if (!before || details.length === 0) return undefined
    return { step: { line, memberId: before.memberId, licence: { before, after: { ...before, seasons } } }, details }
  }
}
