/** What a season's checklist asks of a member. */
export const PIECES = {
  payment: 'Cotisation',
  health: 'Santé',
  parental: 'Autorisation parentale',
  image: "Droit à l'image",
  licence: 'Licence',
} as const
export type Piece = keyof typeof PIECES

export const HEALTH_PROOFS = { attestation: 'Attestation', certificate: 'Certificat médical' } as const
export type HealthProof = keyof typeof HEALTH_PROOFS

/** Where a member's picture may be shown. Each is agreed to on its own. */
export const MEDIA = {
  club: 'Site et affiches du club',
  social: 'Réseaux sociaux',
  press: 'Presse locale',
} as const
export type Medium = keyof typeof MEDIA

export const ALL_PIECES = Object.keys(PIECES) as Piece[]
export const ALL_MEDIA = Object.keys(MEDIA) as Medium[]

/** Of two parents who have answered, either one's refusal holds. */
export const allowedMedia = (answers: { media: Medium[] }[]): Medium[] =>
  answers.length > 0 ? ALL_MEDIA.filter((medium) => answers.every(({ media }) => media.includes(medium))) : []

export function describeImage(answers: { media: Medium[] }[]): string {
  const allowed = allowedMedia(answers)
  if (allowed.length === 0) return 'Refusé'
  return allowed.length === ALL_MEDIA.length ? 'Accordé' : allowed.map((medium) => MEDIA[medium]).join(', ')
}

export const describeParental = ({ leavesAlone }: { leavesAlone: boolean }): string =>
  leavesAlone ? 'Peut repartir seul(e)' : 'Ne repart pas seul(e)'

/** For a coach. A child whose parents have signed nothing may not leave alone. */
export const describeLeaving = (leavesAlone: boolean | null): string =>
  leavesAlone === null ? 'Ne repart pas seul(e) : autorisation non signée' : describeParental({ leavesAlone })
