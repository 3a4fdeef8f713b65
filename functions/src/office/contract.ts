import * as life from '#life/manifest'
import * as money from '#money/manifest'
import * as people from '#people/manifest'
import type { Definitions } from '#platform/definition'
import * as season from '#season/manifest'
import type { ListedRoute } from '#shared/platform/route'
import * as site from '#site/manifest'
import * as office from './manifest'

/** The API's functions by domain, then by name. */
export const domains = {
  people: people.functions(),
  money: money.functions(),
  season: season.functions(),
  life: life.functions(),
  site: site.functions(),
  office: office.functions(),
}

export const allRoutes: ListedRoute[] = Object.values(domains)
  .flatMap((functions: Definitions) => Object.entries(functions))
  .flatMap(([feature, { routes = [] }]) =>
    routes.flatMap((table) => Object.entries(table)).map(([key, route]) => ({ ...route, key, feature })),
  )

type TablesOf<Domain> = Domain extends Record<string, { routes: readonly (infer Table)[] }> ? Table : never

// Gives every client its types, with no import of the server: a route that no function serves cannot be called.
declare module '#shared/platform/contract' {
  interface RouteTables {
    served: TablesOf<(typeof domains)[keyof typeof domains]>
  }
}
