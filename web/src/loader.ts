// The one script that the page names. It puts to use the second that the app takes to reach a phone, or to start on it.
import { HELD_HEADER, NOTHING_HELD } from '#shared/platform/held-rows'
import { askEarly, FIRST_ROWS } from './lib/early-request'
import { sayNotLoaded } from './lib/not-loaded'
import { showStill } from './lib/still'
import { storedToken, vaultSeal } from './lib/tokens'

declare const SCRIPTS: string[]
declare const MEMBER_LIST: string

async function openList(): Promise<void> {
  const token = storedToken()
  if (!token) return
  if (vaultSeal()) await showStill()
  else askEarly(`/api/users?limit=${FIRST_ROWS}`, { authorization: `Bearer ${token}`, [HELD_HEADER]: NOTHING_HELD })
}

// A failure costs only speed.
if (location.pathname === MEMBER_LIST) await openList().catch(() => undefined)

// Each runs as soon as it has arrived. Imported by the app alone, none would run before the last.
await Promise.all(SCRIPTS.map((file) => import(`${location.origin}/${file}`))).catch(sayNotLoaded)
