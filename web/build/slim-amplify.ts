import type { Plugin } from 'vite'

const STYLE_PROPS = '\0amplify-style-props'

// Amplify's own hook resolves theme tokens and responsive values, for which it ships its whole default theme and, with
// no ThemeProvider, rebuilds it each time a primitive renders. The kit is themed by CSS variables and needs neither.
const plainStyleProps = `
import { ComponentPropsToStylePropsMap as styleNames } from '@aws-amplify/ui-react'

export function useStyles(props, style) {
  const [propStyles, nonStyleProps] = [{ ...style }, {}]
  for (const [name, value] of Object.entries(props)) {
    if (value === undefined || value === null) continue
    if (name in styleNames) propStyles[styleNames[name]] = value
    else nonStyleProps[name] = value
  }
  return { propStyles, nonStyleProps }
}`

/** The kit uses none of these, and they make half of the sheet that holds up the first paint. */
const UNUSED_VARIATION =
  /--(outlined|info|warning|success|overlay|menu|small|large|quiet|fullwidth)|(badge|primary|link)--error/
const RULE = /[^{};]+\{[^{}]*\}/g

const withoutUnusedVariations = (css: string): string =>
  css.replace(RULE, (rule) => {
    const selectors = rule.slice(0, rule.indexOf('{')).split(',')
    return selectors.every((each) => each.includes('.amplify-') && UNUSED_VARIATION.test(each)) ? '' : rule
  })

const TOKEN = /(--amplify-[\w-]+):([^;}]*);?/g
const mentionedIn = (css: string): string[] => css.match(/--amplify-[\w-]+/g) ?? []

/** Drops the design tokens that no rule reaches, be it through other tokens. */
function withoutUnusedTokens(css: string): string {
  const tokens = [...css.matchAll(TOKEN)]
  const used = new Set(mentionedIn(css.replace(TOKEN, '')))
  // A Set's iterator also visits what is added on the way.
  for (const name of used)
    for (const [, declared, value = ''] of tokens)
      if (declared === name) mentionedIn(value).forEach((other) => used.add(other))
  return css.replace(TOKEN, (declaration, name: string) => (used.has(name) ? declaration : ''))
}

/** One object names the classes of every primitive: 10 kB. A primitive new to the kit goes here and in `index.css`. */
const UNUSED_CLASS_NAME = /^ +\w+: 'amplify-(?!badge|button|field-group|flex|input|placeholder).*\n/gm

/** Keeps Amplify UI's primitives, and leaves out of the bundle the theme that they would bring along. */
export function slimAmplify(): Plugin {
  return {
    name: 'slim-amplify',
    apply: 'build',
    resolveId: {
      order: 'pre',
      filter: { id: /\/styleUtils\.mjs$/ },
      handler: (_, importer) => (importer?.endsWith('/primitives/View/View.mjs') ? STYLE_PROPS : null),
    },
    load: { filter: { id: /amplify-style-props$/ }, handler: () => plainStyleProps },
    transform: {
      // The first is the one sheet that imports Amplify's; screens use the kit's variables.
      filter: { id: [/\/ui\/styles\/index\.css$/, /\/componentClassName\.mjs$/] },
      handler: (code, id) =>
        id.endsWith('.css') ? withoutUnusedTokens(withoutUnusedVariations(code)) : code.replace(UNUSED_CLASS_NAME, ''),
    },
  }
}
