export const EVENT_TYPE_IDS = ['training', 'match', 'free-play', 'tournament', 'club-event'] as const
export type EventTypeId = (typeof EVENT_TYPE_IDS)[number]

export const VISIBILITIES = ['public', 'members'] as const
export type Visibility = (typeof VISIBILITIES)[number]

export const EVENT_TYPES: Record<EventTypeId, { name: string; visibility: Visibility }> = {
  training: { name: 'Entraînement', visibility: 'public' },
  match: { name: 'Match', visibility: 'public' },
  'free-play': { name: 'Jeu libre', visibility: 'public' },
  tournament: { name: 'Tournoi', visibility: 'members' },
  'club-event': { name: 'Evènement', visibility: 'members' },
}

export const visibilityOf = (event: { typeId: EventTypeId; visibility?: Visibility | null }): Visibility =>
  event.visibility ?? EVENT_TYPES[event.typeId].visibility
