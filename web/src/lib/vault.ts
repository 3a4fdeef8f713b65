// Where the device holds long lists. They would crowd the tokens out of their storage, so they lie in a cache, sealed
// with a key that does lie beside the tokens: whatever ends the sign-in, a closed tab included, leaves them unreadable.
import type { Me } from '#shared/people/accounts/accounts'
import { keep } from './on-device'
import { queryClient } from './query-client'
import { accessToken, emptyVault } from './session'
import { releaseOf } from './still'
import { carriesRoles, VAULT, vaultSeal, type Seal } from './tokens'

/** Bounds how long a copy can show someone who has been erased. */
const LIFE_MS = 7 * 86_400_000
const IV_BYTES = 12

export interface Vault {
  read: <Value>(name: string) => Promise<Value | undefined>
  write: (name: string, value: unknown) => Promise<void>
}

function currentSeal(): Seal | undefined {
  const roles = queryClient.getQueryData<Me>(['GET /api/me'])?.roles.join()
  // One release's screens might not show another's rows.
  const release = releaseOf(document)
  const seal = vaultSeal()
  if (seal?.release === release && seal.roles === roles && seal.until > Date.now()) return seal
  emptyVault()
  const key = [...crypto.getRandomValues(new Uint8Array(32))]
  if (roles) keep(VAULT, { key, roles, release, until: Date.now() + LIFE_MS } satisfies Seal)
  return vaultSeal()
}

/** Once emptied it takes nothing more, so a reply that was on its way is not kept. A failure costs only speed. */
export function openVault(): Vault {
  const seal = currentSeal()
  const isOpen = (): boolean => seal !== undefined && String(vaultSeal()?.key) === String(seal.key)
  const key = (): Promise<CryptoKey> =>
    crypto.subtle.importKey('raw', new Uint8Array(seal?.key ?? []), 'AES-GCM', false, ['encrypt', 'decrypt'])
  const address = (name: string): string => `/held/${encodeURIComponent(name)}`

  async function read<Value>(name: string): Promise<Value | undefined> {
    const sealed = await (await caches.match(address(name), { cacheName: VAULT }))?.arrayBuffer()
    if (!sealed) return undefined
    // Renewing a token that has expired tells whether the sign-in was ended, or a role taken away, meanwhile.
    const token = await accessToken()
    if (seal && isOpen() && !carriesRoles(token, seal.roles.split(','))) emptyVault()
    const iv = sealed.slice(0, IV_BYTES)
    const bytes = await crypto.subtle.decrypt({ name: 'AES-GCM', iv }, await key(), new Uint8Array(sealed, IV_BYTES))
    return isOpen() ? (JSON.parse(new TextDecoder().decode(bytes)) as Value) : undefined
  }

  async function write(name: string, value: unknown): Promise<void> {
    const iv = crypto.getRandomValues(new Uint8Array(IV_BYTES))
    const bytes = new TextEncoder().encode(JSON.stringify(value))
    const sealed = await crypto.subtle.encrypt({ name: 'AES-GCM', iv }, await key(), bytes)
    if (isOpen()) await (await caches.open(VAULT)).put(address(name), new Response(new Blob([iv, sealed])))
  }

  return {
    read: <Value>(name: string) => read<Value>(name).catch(() => undefined),
    // What could not be replaced must not stay.
    write: (name, value) => write(name, value).catch(() => void (isOpen() && emptyVault())),
  }
}
