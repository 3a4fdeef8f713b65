// Each domain's lists, put together. A list is named through its manifest, so that a bundle leaves out the others.
import * as life from '#life/manifest'
import * as money from '#money/manifest'
import type { DueOwner, EntrySource } from '#money/public'
import * as people from '#people/manifest'
import type { Holdings } from '#people/public'
import type { Checks } from '#platform/checks'
import type { Modules } from '#platform/definition'
import type { FeatureTasks } from '#platform/outbox'
import * as season from '#season/manifest'
import type { Seating } from '#season/public'
import * as site from '#site/manifest'
import * as office from './manifest'

async function load<Name extends string, Value>(
  name: Name,
  ...lists: Modules<Record<Name, Value>>[]
): Promise<Value[]> {
  return (await Promise.all(lists.flat().map((open) => open()))).map((module) => module[name])
}

export const allTasks = (): Promise<FeatureTasks[]> =>
  load('tasks', people.tasks, money.tasks, season.tasks, life.tasks, site.tasks, office.tasks)

export const allHoldings = (): Promise<Holdings[]> =>
  load('holdings', people.holdings, money.holdings, season.holdings, life.holdings, site.holdings, office.holdings)

export const allChecks = (): Promise<Checks[]> =>
  load('checks', people.checks, money.checks, season.checks, life.checks, site.checks, office.checks)

export const allOwners = (): Promise<DueOwner[]> => load('owner', money.owners, season.owners, life.owners)

export const theSeating = async (): Promise<Seating> => (await life.seating()).seating

export const allSources = (): Promise<EntrySource[]> => load('source', money.sources)

/** Loaded on demand: building every feature's schemas would slow each cold start. */
export async function actionLabels(): Promise<Map<string, string | undefined>> {
  const { allRoutes } = await import('./contract')
  return new Map(allRoutes.map(({ key, label }) => [key, label]))
}
