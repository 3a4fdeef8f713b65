/** The only kind of error whose message a caller sees. */
export class Refusal extends Error {
  override name = 'Refusal'

  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly fields?: Record<string, string>,
  ) {
    super(message)
  }
}

export const invalid = (fields: Record<string, string>): Refusal =>
  new Refusal(400, 'invalid_input', [...new Set(Object.values(fields))].slice(0, 5).join(' ; '), fields)

export const signInRequired = (message = 'Veuillez vous connecter.'): Refusal =>
  new Refusal(401, 'sign_in_required', message)

export const forbidden = (message = "Vous n'avez pas les droits nécessaires."): Refusal =>
  new Refusal(403, 'forbidden', message)

export const notFound = (message: string): Refusal => new Refusal(404, 'not_found', message)

export const conflict = (code: string, message: string, fields?: Record<string, string>): Refusal =>
  new Refusal(409, code, message, fields)

export const staleVersion = (): Refusal =>
  conflict('stale_version', "Quelqu'un a modifié cet élément depuis que vous l'avez ouvert.")

export const linkExpired = (message: string): Refusal => new Refusal(410, 'link_expired', message)

export const badCursor = (): Refusal => invalid({ cursor: 'Ce curseur de pagination est invalide' })

export const busy = (): Refusal =>
  new Refusal(503, 'busy', 'Le service est très sollicité. Veuillez réessayer dans un instant.')

/** AWS errors are told apart by name: `instanceof` would pull their client into every bundle. */
export const isNamed = (error: unknown, ...names: string[]): error is Error =>
  error instanceof Error && names.includes(error.name)

/** The account has changed since it was admitted, as a merge, an erasure or a suspension changes it. The request starts again. */
export class CallerChanged extends Error {}
