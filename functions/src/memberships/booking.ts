import { conflict } from '#core/errors'
import { seasonAt, seasonName } from '#shared/season'
import { getMembership } from './store'

/** Where the club asks for it, a seat takes a membership for the season of that seat. */
export async function assertMayBook(memberId: string, startsAt: string): Promise<void> {
  const season = seasonAt(startsAt)
  const membership = await getMembership(memberId, season)
  if (membership && !membership.cancelledAt) return
  throw conflict(
    'membership_required',
    `Les réservations demandent une adhésion pour la saison ${seasonName(season)}. Faites votre pré-inscription, ou contactez le club.`,
  )
}
