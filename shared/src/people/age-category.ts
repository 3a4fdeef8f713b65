const YOUTH = ['Poussin', 'Benjamin', 'Minime', 'Cadet', 'Junior'] as const

/** The federation's categories, youngest first. */
export const AGE_GROUPS = ['Minibad', ...YOUTH, 'Senior', 'Vétéran'] as const
export type AgeGroup = (typeof AGE_GROUPS)[number]

/** Only the year of birth counts. `season` is the year in which the season begins. */
export function ageCategory(birthDate: string, season: number): { group: AgeGroup; name: string } {
  const age = season - Number(birthDate.slice(0, 4))
  if (age < 8) return { group: 'Minibad', name: 'Minibad' }
  const youth = YOUTH[Math.floor((age - 8) / 2)]
  if (youth) return { group: youth, name: `${youth} ${1 + (age % 2)}` }
  if (age < 35) return { group: 'Senior', name: 'Senior' }
  return { group: 'Vétéran', name: `Vétéran ${Math.min(9, Math.floor((age - 30) / 5))}` }
}

/** In whole years, on a day. */
export const ageOn = (birthDate: string, day: string): number =>
  Number(day.slice(0, 4)) - Number(birthDate.slice(0, 4)) - (day.slice(5) < birthDate.slice(5) ? 1 : 0)
