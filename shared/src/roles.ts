export const ROLES = ['admin', 'treasurer', 'coach'] as const
export type Role = (typeof ROLES)[number]

export const ROLE_LABELS: Record<Role, string> = {
  admin: 'Administrateur',
  treasurer: 'Trésorier',
  coach: 'Entraîneur',
}

/** An admin may do whatever another role may. */
export function holds(roles: readonly Role[], ...wanted: readonly Role[]): boolean {
  return roles.some((role) => role === 'admin' || wanted.includes(role))
}
