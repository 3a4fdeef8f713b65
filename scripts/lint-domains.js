import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join, relative, sep } from 'node:path'

const ROOT = dirname(import.meta.dirname)

/** A domain may use those before it, so no cycle can join two of them. */
const DOMAINS = ['platform', 'people', 'money', 'season', 'life', 'site', 'office', 'system']

const TREES = { functions: 'functions/src/', shared: 'shared/src/', web: 'web/src/features/' }

/** Where a file lies, from its path in the repository. */
function placeOf(path) {
  const [tree, prefix] = Object.entries(TREES).find(([, folder]) => path.startsWith(folder)) ?? []
  if (!tree) return undefined
  const [domain, feature] = path.slice(prefix.length).split('/')
  return { tree, domain, feature, rank: DOMAINS.indexOf(domain) }
}

const pathOf = (file) => relative(ROOT, file).replaceAll(sep, '/')

function resolve(source, from) {
  if (source.startsWith('.')) return pathOf(join(dirname(from), source))
  if (source.startsWith('#shared/')) return source.replace('#shared/', TREES.shared)
  return source.replace(/^#(server\/)?/, TREES.functions)
}

function faultOf(from, to) {
  if (to.rank > from.rank) return `${from.domain} comes before ${to.domain}: declare an interface, or move the code.`
  if (to.tree === 'web' && (to.domain !== from.domain || to.feature !== from.feature))
    return 'A feature of the SPA imports no other: pages in app/ put them together.'
  const isEntrance = ['public', 'manifest'].includes(to.feature) || to.domain === 'platform'
  // `system` wires the functions together, and so reads what `office` gathers from every manifest.
  const isGathered = from.domain === 'system' && ['everything', 'contract'].includes(to.feature)
  if (to.tree === 'functions' && to.domain !== from.domain && !isEntrance && !isGathered)
    return `Reach ${to.domain} through #${to.domain}/public.`
}

/** The outbox kinds that a domain declares, as keys of `Tasks`. */
const kindsOf = (domain) =>
  readdirSync(join(ROOT, TREES.functions, domain), { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => readFileSync(join(ROOT, TREES.functions, domain, file), 'utf8'))
    .flatMap((code) => [...code.matchAll(/^ {2}interface Tasks \{$(.*?)^ {2}\}/gms)])
    .flatMap(([, body]) => [...body.matchAll(/^ {4}'?([\w-]+)'?:/gm)].map(([, kind]) => kind))

const kindRanks = new Map(DOMAINS.flatMap((domain, rank) => kindsOf(domain).map((kind) => [kind, rank])))

export const direction = {
  create(context) {
    const from = placeOf(pathOf(context.filename))
    if (!from) return {}
    const report = (node, message) => message && context.report({ node, message })
    const check = ({ source }) => {
      if (source && source.type !== 'Literal') return report(source, 'Import by a plain string.')
      const to = source && placeOf(resolve(source.value, context.filename))
      if (to?.rank >= 0) report(source, faultOf(from, to))
    }
    return {
      Program: (node) => report(node, from.rank < 0 && `${from.domain} is no domain.`),
      'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration, TSImportType': check,
      ":matches(Property[key.name='kind'], VariableDeclarator[id.name='kind']) Literal": (node) =>
        report(
          node,
          from.tree === 'functions' &&
            kindRanks.get(node.value) > from.rank &&
            'This task is of a later domain: declare an event here, and let that domain hear it.',
        ),
    }
  },
}
