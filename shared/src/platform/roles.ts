export const ROLES = ['admin', 'treasurer', 'secretary', 'coach'] as const
export type Role = (typeof ROLES)[number]

export const ROLE_LABELS: Record<Role, string> = {
  admin: 'Administrateur',
  treasurer: 'Trésorier',
  secretary: 'Secrétaire',
  coach: 'Entraîneur',
}

export const isAdmin = (roles: readonly Role[]): boolean => roles.includes('admin')

/** An admin may do whatever another role may. */
export function holds(roles: readonly Role[], ...wanted: readonly Role[]): boolean {
  return isAdmin(roles) || roles.some((role) => wanted.includes(role))
}
