import * as z from 'zod'
import { groupEdit, type GroupDetail } from '#shared/life/groups/groups'
import type { Weekly } from '#shared/platform/timetable'

export const MODES = {
  season: "Inscription à l'année",
  booking: 'Réservation à chaque séance',
  none: 'Horaire affiché, sans séances',
}

/** A group as its form holds it. An empty field is ''. */
export interface GroupDraft extends Pick<
  GroupDetail,
  'name' | 'mode' | 'typeId' | 'location' | 'label' | 'openToTrials' | 'inSchoolHolidays' | 'version'
> {
  capacity: number | ''
  minAge: number | ''
  maxAge: number | ''
  audience: string
  times: (Weekly & { id?: string })[]
  coaches: { id: string; name: string }[]
  effectiveOn: string
}

export const groupDraft = z.preprocess(
  ({ minAge, maxAge, audience, coaches, ...draft }: GroupDraft) => ({
    ...draft,
    minAge: minAge === '' ? null : minAge,
    maxAge: maxAge === '' ? null : maxAge,
    audience: audience || null,
    coachIds: coaches.map(({ id }) => id),
  }),
  groupEdit,
)

export const BLANK_TIME = { weekday: 1, from: '18:00', to: '19:30' }

export const toDraft = (group: GroupDetail | undefined, today: string): GroupDraft => ({
  ...{ name: '', mode: 'season', typeId: 'training', capacity: 16, location: '', label: '', times: [BLANK_TIME] },
  ...{ openToTrials: false, inSchoolHolidays: false, version: 0 },
  ...group,
  minAge: group?.minAge ?? '',
  maxAge: group?.maxAge ?? '',
  audience: group ? (group.audience ?? '') : 'youth',
  coaches: group?.coachIds.map((id, index) => ({ id, name: group.coachNames[index] ?? '' })) ?? [],
  effectiveOn: group?.changesOn ?? today,
})
