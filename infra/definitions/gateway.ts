import { allRoutes } from '#server/office/contract'
import { splitKey } from '#shared/platform/route'

/** A route of API Gateway: a function's share of the paths, in which the function finds the contract's route. */
export interface GatewayRoute {
  method: string
  path: string
  feature: string
  isOpen: boolean
}

const segmentsOf = ({ path }: GatewayRoute): string[] => path.split('/')

const areAlike = (routes: GatewayRoute[]): boolean =>
  new Set(routes.map(({ feature, isOpen }) => `${feature} ${isOpen}`)).size === 1

/** The fewest routes for those that share their first `depth` segments. */
function cover(routes: GatewayRoute[], depth: number): GatewayRoute[] {
  const here = routes.filter((route) => segmentsOf(route).length === depth)
  const below = routes.filter((route) => segmentsOf(route).length > depth)
  const [first] = below
  const atPath = areAlike(here) ? here.slice(0, 1).map((route) => ({ ...route, method: 'ANY' })) : here
  if (!first) return atPath
  if (areAlike(below))
    return [...atPath, { ...first, method: 'ANY', path: [...segmentsOf(first).slice(0, depth), '{proxy+}'].join('/') }]
  const branches = [...new Set(below.map((route) => segmentsOf(route)[depth]))]
  const within = (branch?: string): GatewayRoute[] => below.filter((route) => segmentsOf(route)[depth] === branch)
  return [...atPath, ...branches.flatMap((branch) => cover(within(branch), depth + 1))]
}

/** API Gateway takes 300 routes, fewer than the contract will have. Parameters are named by their place. */
export const gatewayRoutes = cover(
  allRoutes.map(({ key, feature, access }) => {
    const { method, path } = splitKey(key)
    const segments = path.split('/').map((segment, place) => (segment.startsWith('{') ? `{p${place}}` : segment))
    return { method, path: segments.join('/'), feature, isOpen: access === 'public' }
  }),
  1,
)

export const keyOf = ({ method, path }: GatewayRoute): string => `${method} ${path}`
