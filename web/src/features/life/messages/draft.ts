import * as z from 'zod'
import { announcementInput, type AnnouncementInput, type Audience } from '#shared/life/messages/announcements'
import type { AgeGroup } from '#shared/people/age-category'

/** The form keeps every kind's fields, so that trying another kind loses no choice. */
export interface Draft {
  audience: {
    kind: Audience['kind']
    season: string
    planId: string
    groups: AgeGroup[]
    teamId: string
    eventId: string
    withWaiting: boolean
  }
  subject: string
  text: string
}

export const toAudience = ({ season, planId, ...rest }: Draft['audience']): unknown => ({
  ...rest,
  season: Number(season),
  planId: planId || undefined,
})

export const draftSchema = z
  .custom<Draft>()
  .transform((draft): unknown => ({ ...draft, audience: toAudience(draft.audience) }))
  .pipe(announcementInput)

export function newDraft(currentSeason: number, model?: AnnouncementInput): Draft {
  const blank = { kind: 'all' as const, planId: '', groups: [], teamId: '', eventId: '', withWaiting: false }
  const season = model?.audience.kind === 'plan' ? model.audience.season : currentSeason
  return {
    audience: { ...blank, ...model?.audience, season: String(season) },
    subject: model?.subject ?? '',
    text: model?.text ?? '',
  }
}
