// A still is the top of the member list as it was last drawn. It shows while the app starts, and answers nothing.
import { carriesRoles, STILL, storedToken, tokenStorage, vaultSeal } from './tokens'

interface Still {
  release: string
  sheets: string[]
  /** The club's own, which the app applies only once it has started. */
  colours: string
  html: string
}

/** All that an opening list draws at first. A phone has room for three cards; a table's columns depend on every row. */
export const rowsInSight = (): number => (matchMedia('(width < 40rem)').matches ? 3 : Infinity)

/** Passing states, and the list's totals. */
const LEFT_OUT = 'dialog, .banner, .data-rows ~ *'

/** An open menu or a typed search, which a new visit would not have. */
const IN_USE = '[aria-expanded=true], input[value]:not([value=""])'

/** A page's one script, whose name changes with each release. */
export const releaseOf = (page: Document): string =>
  page.querySelector('script[type=module]')?.getAttribute('src') ?? ''

const sheetsOnPage = (): string[] =>
  [...document.querySelectorAll('link[rel=stylesheet]')].map((link) => link.getAttribute('href') ?? '')

export function takeStill(): Still | undefined {
  const frame = document.querySelector('.with-sidebar')?.cloneNode(true) as HTMLElement | undefined
  if (!frame || location.search || frame.querySelector(IN_USE)) return undefined
  const outOfSight = [...frame.querySelectorAll('tbody tr')].slice(rowsInSight())
  for (const element of [...frame.querySelectorAll(LEFT_OUT), ...outOfSight]) element.remove()
  frame.querySelector('.data-rows')?.toggleAttribute('disabled', true)
  frame.inert = true
  const colours = document.adoptedStyleSheets
    .flatMap(({ cssRules }) => [...cssRules].map(({ cssText }) => cssText))
    .join('')
  return { release: releaseOf(document), sheets: sheetsOnPage(), colours, html: frame.outerHTML }
}

/** It lasts as the vault does. With a token that has expired, only the app can tell whether the sign-in still holds. */
function keptStill(): Still | undefined {
  const still = JSON.parse(tokenStorage()?.getItem(STILL) ?? 'null') as Still | null
  const seal = vaultSeal()
  const isAllowed = seal && seal.until > Date.now() && carriesRoles(storedToken(), seal.roles.split(','))
  return isAllowed && !location.search && still?.release === releaseOf(document) ? still : undefined
}

async function addSheet(href: string): Promise<void> {
  const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', crossOrigin: '', href })
  await new Promise((onload, onerror) => document.head.append(Object.assign(link, { onload, onerror }))).catch(
    (failure: unknown) => {
      // The app would take it for loaded.
      link.remove()
      throw failure
    },
  )
}

/** Ends once it is painted, so that the app's start does not hold it back. */
export async function showStill(): Promise<void> {
  const still = keptStill()
  // A tab in the background paints nothing.
  if (!still || document.hidden) return
  await Promise.all(still.sheets.filter((href) => !sheetsOnPage().includes(href)).map(addSheet))
  const colours = new CSSStyleSheet()
  colours.replaceSync(still.colours)
  document.adoptedStyleSheets = [colours]
  document.getElementById('root')?.insertAdjacentHTML('afterbegin', still.html)
  document.documentElement.toggleAttribute('data-moving', true)
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))
}

/** How long to wait for a screen before drawing it unfinished. A skeleton would be a step back from a still. */
export const patience = (ms: number): number => (document.querySelector('#root > [inert]') ? 10 * ms : ms)
