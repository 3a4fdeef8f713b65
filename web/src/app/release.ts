import { useEffect } from 'react'
import { useLocation } from 'react-router-dom'
import { PATHS } from '#shared/platform/paths'
import { releaseOf } from '../lib/still'

let isOutdated = false

async function lookForRelease(): Promise<void> {
  void (await navigator.serviceWorker?.getRegistration())?.update().catch(() => undefined)
  const html = await (await fetch(PATHS.dashboard)).text()
  const deployed = releaseOf(new DOMParser().parseFromString(html, 'text/html'))
  isOutdated = Boolean(deployed) && deployed !== releaseOf(document)
}

// An installed app is left open for weeks, and comes back to the front instead of loading.
function onReturn(): void {
  if (!document.hidden) lookForRelease().catch(() => undefined)
}

/** Moves to a new release between two screens, where nothing typed can be lost. */
export function useLatestRelease(): void {
  const { pathname } = useLocation()
  useEffect(() => {
    document.addEventListener('visibilitychange', onReturn)
    return () => document.removeEventListener('visibilitychange', onReturn)
  }, [])
  useEffect(() => {
    if (isOutdated && navigator.onLine) location.reload()
  }, [pathname])
}
