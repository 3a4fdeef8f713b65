export const DISCIPLINES = ['singles', 'doubles', 'mixed'] as const
export type Discipline = (typeof DISCIPLINES)[number]
