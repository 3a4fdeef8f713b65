import type { FunctionDefinition, Rights } from '#core/definition'
import type { Feature } from '#shared/contract'
import { definition as accounting } from '../../functions/src/accounting/definition'
import { definition as accounts } from '../../functions/src/accounts/definition'
import { definition as articles } from '../../functions/src/articles/definition'
import { definition as audit } from '../../functions/src/audit/definition'
import { definition as claims } from '../../functions/src/claims/definition'
import { definition as club } from '../../functions/src/club/definition'
import { definition as dashboard } from '../../functions/src/dashboard/definition'
import { definition as events } from '../../functions/src/events/definition'
import { definition as exportFiles } from '../../functions/src/exports/definition'
import { definition as files } from '../../functions/src/files/definition'
import { definition as invoices } from '../../functions/src/invoices/definition'
import { definition as licences } from '../../functions/src/licences/definition'
import { definition as members } from '../../functions/src/members/definition'
import { definition as openapi } from '../../functions/src/openapi/definition'
import { definition as overview } from '../../functions/src/overview/definition'
import { definition as plans } from '../../functions/src/plans/definition'
import { definition as preinscriptions } from '../../functions/src/preinscriptions/definition'
import { definition as profile } from '../../functions/src/profile/definition'
import { definition as sessions } from '../../functions/src/sessions/definition'
import { definition as setup } from '../../functions/src/setup/definition'
import { definition as shop } from '../../functions/src/shop/definition'
import { definition as site } from '../../functions/src/site/definition'
import { definition as teams } from '../../functions/src/teams/definition'
import { definition as triggers } from '../../functions/src/triggers/definition'
import { definition as worker } from '../../functions/src/worker/definition'

export type FunctionName = Feature | 'setup' | 'triggers' | 'worker'

const declared: Record<FunctionName, FunctionDefinition> = {
  accounting,
  accounts,
  articles,
  audit,
  claims,
  club,
  dashboard,
  events,
  exports: exportFiles,
  files,
  invoices,
  licences,
  members,
  openapi,
  overview,
  plans,
  preinscriptions,
  profile,
  sessions,
  setup,
  shop,
  site,
  teams,
  triggers,
  worker,
}

function withRights(base: FunctionDefinition, more: Rights = {}): FunctionDefinition {
  const merged = Object.entries(more).map(([name, value]) => {
    const held = base[name as keyof Rights]
    return [name, Array.isArray(held) ? [...new Set([...held, ...value])] : value]
  })
  return { ...base, ...Object.fromEntries(merged) }
}

export const functions: Record<FunctionName, FunctionDefinition> = {
  ...declared,
  worker: Object.values(declared).reduce((all, { forTasks }) => withRights(all, forTasks), worker),
}

export const functionNames = Object.keys(functions) as FunctionName[]

/** Just under API Gateway's 30 s. */
export const timeoutOf = (name: FunctionName): number => functions[name].timeoutSeconds ?? 29
