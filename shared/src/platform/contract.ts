import type { Parsed, PathParams, Raw } from './route'

/** Filled by the server from its manifests, in `office/contract.ts`. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- filled by augmentation
export interface RouteTables {}

type Merged<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never
type Contract = Merged<RouteTables[keyof RouteTables]>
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
