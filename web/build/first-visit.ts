import type { Plugin } from 'vite'
import { standalone } from './standalone.ts'

/** Tells Chrome to compile a script while it downloads, and not function by function on the main thread. */
const COMPILE_EARLY = '//# allFunctionsCalledOnLoad\n'

/** Puts to use the second that the app's script takes to reach a phone. */
export const firstVisit = (): Plugin => ({
  name: 'first-visit',
  apply: 'build',
  async buildStart() {
    this.emitFile({ type: 'asset', name: 'head-start.js', source: await standalone('head-start.ts') })
  },
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const output of Object.values(bundle))
        if (output.type === 'chunk' && output.isEntry) output.code = COMPILE_EARLY + output.code
    },
  },
  transformIndexHtml(html, { bundle = {} }) {
    const file = Object.keys(bundle).find((name) => name.includes('head-start'))
    return html.replace('</head>', `<!--home--><script async src="/${file}"></script><!--/home--></head>`)
  },
})
