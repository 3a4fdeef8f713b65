import type { Plugin } from 'vite'
import { ADMIN_PATHS } from '../../shared/src/platform/paths.ts'
import { filesOf, STARTING } from './files.ts'
import { standalone } from './standalone.ts'

/** The back-office's frame, its lists' parts, and the member list. */
const OFFICE_CODE = /web.src.*(app.admin|admin-layout|person-search|held-lists|vault|data-list|users-page|user-columns)/

/**
 * The first three are sized to arrive one after the other, so that each runs while the next downloads. Left to itself,
 * the bundler would make some forty files of the others, most of them smaller than their request.
 */
const GROUPS = [
  { name: 'primitives', tags: ['$initial' as const], test: /@aws-amplify[\\/]ui/ },
  { name: 'libraries', tags: ['$initial' as const], test: /react-router|@tanstack/ },
  { name: 'app', tags: ['$initial' as const] },
  { name: 'office', test: OFFICE_CODE, includeDependenciesRecursively: false },
  // What that code needs, and other screens too.
  { name: 'kit', test: OFFICE_CODE },
  { name: 'icons', test: /lucide-react/ },
]

/** Tells Chrome to compile a script while it downloads, and not function by function on the main thread. */
const COMPILE_EARLY = '//# allFunctionsCalledOnLoad\n'

/** Builds `loader.ts` around this build's file names, and has the page run it in the app's place. */
export const loader = (): Plugin => ({
  name: 'loader',
  enforce: 'post',
  outputOptions: (options) => ({ ...options, codeSplitting: { groups: GROUPS } }),
  async generateBundle(_, bundle) {
    const page = bundle['index.html']
    if (page?.type !== 'asset') return
    const chunks = Object.values(bundle).filter((output) => output.type === 'chunk')
    const entry = chunks.find(({ isEntry }) => isEntry)
    if (!entry) throw new Error('The app has no entry')
    const constants = { SCRIPTS: [...entry.imports, entry.fileName], MEMBER_LIST: ADMIN_PATHS.users }
    const source = await standalone('loader.ts', constants, { format: 'esm' })
    const file = this.getFileName(this.emitFile({ type: 'asset', name: 'loader.js', source }))
    // In the order in which they run.
    const inOrder = new Set([
      file,
      ...constants.SCRIPTS,
      ...filesOf(bundle, STARTING).filter((name) => name.endsWith('.js')),
    ])
    const preloads = [...inOrder].map((name) => `<link rel="modulepreload" crossorigin href="/${name}" />`)
    page.source = String(page.source)
      .replace(/<link rel="modulepreload"[^>]*>\s*|<script type="module".*?<\/script>\s*/g, '')
      .replace('</head>', `${preloads.join('')}</head>`)
      // Last, so that it finds the whole page, and `async`, so that it does not wait for the style sheet.
      .replace('</body>', `<script type="module" async src="/${file}"></script></body>`)
    for (const chunk of chunks)
      if (inOrder.has(chunk.fileName) || chunk.name === 'office') chunk.code = COMPILE_EARLY + chunk.code
  },
})
