import { accountingRoutes } from './accounting-routes'
import { accountRoutes } from './accounts'
import { agendaRoutes } from './agenda'
import { announcementRoutes } from './announcements'
import { articleRoutes } from './articles'
import { assemblyRoutes } from './assembly'
import { attendanceRoutes } from './attendance'
import { auditRoutes } from './audit'
import { checklistRoutes } from './checklist'
import { claimRoutes } from './claims'
import { clubRoutes } from './club'
import { dashboardRoutes } from './dashboard'
import { depositRoutes } from './deposits'
import { eventRoutes } from './events'
import { exportRoutes } from './exports'
import { familyRoutes } from './families'
import { fileRoutes } from './files'
import { importRoutes } from './imports'
import { invoiceRoutes } from './invoices'
import { keyholderRoutes } from './keyholders'
import { licenceRoutes } from './licences'
import { lineupRoutes } from './lineups'
import { memberRoutes } from './members'
import { membershipRoutes } from './membership-routes'
import { openapiRoutes } from './openapi'
import { overviewRoutes } from './overview'
import { planRoutes } from './plans'
import { preferenceRoutes } from './preferences'
import { preinscriptionRoutes } from './preinscriptions'
import { privacyRoutes } from './privacy'
import { profileRoutes } from './profile'
import { sessionRoutes } from './sessions'
import { shopRoutes } from './shop'
import { siteRoutes } from './site'
import { statementRoutes } from './statements'
import { teamRoutes } from './teams'
import { transferRoutes } from './transfers'
import type { Parsed, PathParams, Raw, Route } from './route'

/** Each feature is one Lambda, whose code is `functions/src/<feature>/handler.ts`. */
export const features = {
  accounting: accountingRoutes,
  accounts: accountRoutes,
  agenda: agendaRoutes,
  announcements: announcementRoutes,
  articles: articleRoutes,
  assembly: assemblyRoutes,
  attendance: attendanceRoutes,
  audit: auditRoutes,
  checklist: checklistRoutes,
  claims: claimRoutes,
  club: clubRoutes,
  dashboard: dashboardRoutes,
  deposits: depositRoutes,
  events: eventRoutes,
  exports: exportRoutes,
  families: familyRoutes,
  files: fileRoutes,
  imports: importRoutes,
  invoices: invoiceRoutes,
  keyholders: keyholderRoutes,
  licences: licenceRoutes,
  lineups: lineupRoutes,
  members: memberRoutes,
  memberships: membershipRoutes,
  openapi: openapiRoutes,
  overview: overviewRoutes,
  plans: planRoutes,
  preferences: preferenceRoutes,
  preinscriptions: preinscriptionRoutes,
  privacy: privacyRoutes,
  profile: profileRoutes,
  sessions: sessionRoutes,
  shop: shopRoutes,
  site: siteRoutes,
  statements: statementRoutes,
  teams: teamRoutes,
  transfers: transferRoutes,
}
export type Feature = keyof typeof features

export interface ListedRoute extends Route {
  key: string
  feature: Feature
}

export const allRoutes: ListedRoute[] = Object.entries(features).flatMap(([feature, routes]) =>
  Object.entries<Route>(routes).map(([key, route]) => ({ ...route, key, feature: feature as Feature })),
)

type Merged<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never
type Contract = Merged<(typeof features)[Feature]>
type Given<Name extends string, Value> = unknown extends Value
  ? unknown
  : [Value] extends [undefined]
    ? unknown
    : Record<Name, Value>

export type RouteKey = keyof Contract
export type Reply<Key extends RouteKey> = Contract[Key] extends { produces: string }
  ? string
  : Parsed<Contract[Key], 'reply'>
/** What a client hands over: only the parts that the route has. */
export type Input<Key extends RouteKey> = Given<'params', PathParams<Key>> &
  Given<'query', Raw<Contract[Key], 'query'>> &
  Given<'body', Raw<Contract[Key], 'body'>>
export type InputArgument<Key extends RouteKey> = unknown extends Input<Key> ? [] : [input: Input<Key>]

/** `/config.json` */
export interface SiteConfig {
  region: string
  userPoolId: string
  userPoolClientId: string
  userPoolEndpoint?: string
}
