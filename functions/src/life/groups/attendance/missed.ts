import { daysAfter } from '#shared/platform/format'
import type { ClubEvent } from '../../events/model'
import { readRegulars, seancesOf, type Regular } from '../members/regulars'
import { getSheets, type Sheet } from './store'

/** Long enough to hold three weekly séances on either side of school holidays. */
export const LOOKED_BACK_DAYS = 84

/** A register that is entered late counts those who were in the group by then. */
export const wasExpected = ({ since }: Regular, event: ClubEvent, sheet?: Sheet): boolean =>
  since <= event.endsAt || since <= (sheet?.openedAt ?? '')

export interface Standing extends Regular {
  /** The registers before this séance that they missed, back to their last presence. Excused ones do not count. */
  missedInARow: number
}

/** The members of a séance's group. */
export async function readStandings(event: ClubEvent): Promise<Standing[]> {
  if (!event.groupId) return []
  const listed = await seancesOf(event.groupId, [daysAfter(event.startsAt, -LOOKED_BACK_DAYS), event.startsAt])
  const held = listed.filter(({ id, cancellation }) => id !== event.id && !cancellation)
  const [sheets, regularsOf] = await Promise.all([getSheets(held), readRegulars([event, ...held])])
  const registers = held.map((each) => ({ event: each, sheet: sheets.get(each.id), regulars: regularsOf(each) }))

  return regularsOf(event).map((regular) => {
    const lastSeen = registers.findLastIndex(({ sheet }) => sheet?.presentIds.includes(regular.memberId))
    const missed = registers.slice(lastSeen + 1).filter(({ event: each, sheet, regulars }) => {
      const then = regulars.find(({ memberId }) => memberId === regular.memberId)
      return sheet?.presentIds.length && then && !then.absence && wasExpected(then, each, sheet)
    })
    return { ...regular, missedInARow: missed.length }
  })
}
