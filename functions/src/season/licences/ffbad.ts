import { decodeHTMLStrict } from 'entities/decode'
import * as z from 'zod'
import { env } from '#platform/env'
import { isNamed } from '#platform/errors'
import { decodeText } from '#platform/text'
import { licenceNumber, MAX_LICENSEES, type RosterFailure } from '#shared/season/licences/licences'
import type { Licensee } from './model'

/** Leaves time to store the roster within API Gateway's 30 s. */
const TIMEOUT_MS = 15_000

/** Carries a reason and no cause: the URL holds the token, and the reply personal data. */
export class RosterUnavailable extends Error {
  override name = 'RosterUnavailable'

  constructor(readonly reason: RosterFailure) {
    super(`The FFBaD roster is unavailable: ${reason}`)
  }
}

/** A value may be a string, a number or null, and `-` stands for none. */
const text = z
  .union([z.string(), z.number()])
  .catch('')
  .transform((value) => decodeHTMLStrict(String(value)).normalize().trim().slice(0, 80))
  .transform((value) => (value === '' || value === '-' ? undefined : value))

const record = z
  .object({
    PER_LICENCE: z.coerce.string().pipe(licenceNumber),
    PER_PRENOM: text,
    PER_NOM: text,
    PER_NOM_JEUNE_FILLE: text,
    PER_NAISSANCE: text,
    JOC_NOM_LONG: text,
    IS_ACTIF: text,
    SIMPLE_NOM: text,
    DOUBLE_NOM: text,
    MIXTE_NOM: text,
  })
  .transform((fields): Licensee => ({
    number: fields.PER_LICENCE,
    firstName: fields.PER_PRENOM ?? '',
    lastName: fields.PER_NOM ?? '',
    birthName: fields.PER_NOM_JEUNE_FILLE,
    birthDate: fields.PER_NAISSANCE?.slice(0, 10),
    category: fields.JOC_NOM_LONG,
    isActive: fields.IS_ACTIF !== '0',
    rankings: {
      singles: fields.SIMPLE_NOM ?? null,
      doubles: fields.DOUBLE_NOM ?? null,
      mixed: fields.MIXTE_NOM ?? null,
    },
  }))

function readJson(bytes: ArrayBuffer): unknown {
  try {
    return JSON.parse(decodeText(new Uint8Array(bytes)).text)
  } catch {
    throw new RosterUnavailable('unreadable')
  }
}

/** A bare array, or an envelope whose `Retour` has numeric keys, or is `[]`, `null`, `false` or `""`. */
function recordsOf(reply: unknown): unknown[] {
  if (Array.isArray(reply)) return reply
  const envelope = z.object({ Statut: z.string(), Retour: z.unknown().optional() }).safeParse(reply).data
  if (!envelope) throw new RosterUnavailable('unreadable')
  if (envelope.Statut !== 'OK') throw new RosterUnavailable('refused')
  return Object.values(envelope.Retour || {})
}

async function download(token: string, timeoutMs: number): Promise<ArrayBuffer> {
  const url = `${env('FFBAD_URL')}/club/?${new URLSearchParams({ TokenClub: token })}`
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(timeoutMs) })
    if (response.status === 200) return await response.arrayBuffer()
    await response.body?.cancel()
    throw new RosterUnavailable(response.status >= 500 || response.status === 429 ? 'unreachable' : 'refused')
  } catch (error) {
    if (error instanceof RosterUnavailable) throw error
    throw new RosterUnavailable(isNamed(error, 'TimeoutError') ? 'timeout' : 'unreachable')
  }
}

/** The club's licensees, one per number. A record with no usable number is left out. */
export async function fetchLicensees(token: string, timeoutMs = TIMEOUT_MS): Promise<Licensee[]> {
  const records = recordsOf(readJson(await download(token, timeoutMs)))
  if (records.length === 0) throw new RosterUnavailable('empty')
  if (records.length > MAX_LICENSEES) throw new RosterUnavailable('too_large')
  const licensees = records.flatMap((each) => record.safeParse(each).data ?? [])
  // Mostly unreadable means a changed format, not a club that has shrunk.
  if (licensees.length * 2 < records.length) throw new RosterUnavailable('unreadable')
  return [...new Map(licensees.map((licensee) => [licensee.number, licensee])).values()]
}
