import { formatDate } from '#shared/platform/format'

/** What the first screen will need, for while the browser waits on the network. */
export function warmUp(): void {
  // Not preloaded by the page, since Chrome would hold back its first paint for it.
  document.fonts.load('1em Outfit').catch(() => undefined)
  // The first use of Intl takes a slow phone 100 ms.
  formatDate(new Date())
}
