import type { FunctionDefinition, Rights } from '#core/definition'
import type { Feature } from '#shared/contract'
import { definition as accounting } from '../../functions/src/accounting/definition'
import { definition as accounts } from '../../functions/src/accounts/definition'
import { definition as agenda } from '../../functions/src/agenda/definition'
import { definition as announcements } from '../../functions/src/announcements/definition'
import { definition as articles } from '../../functions/src/articles/definition'
import { definition as assembly } from '../../functions/src/assembly/definition'
import { definition as attendance } from '../../functions/src/attendance/definition'
import { definition as audit } from '../../functions/src/audit/definition'
import { definition as backup } from '../../functions/src/backup/definition'
import { definition as checklist } from '../../functions/src/checklist/definition'
import { definition as claims } from '../../functions/src/claims/definition'
import { definition as club } from '../../functions/src/club/definition'
import { definition as dashboard } from '../../functions/src/dashboard/definition'
import { definition as deposits } from '../../functions/src/deposits/definition'
import { definition as events } from '../../functions/src/events/definition'
import { definition as exportFiles } from '../../functions/src/exports/definition'
import { definition as families } from '../../functions/src/families/definition'
import { definition as files } from '../../functions/src/files/definition'
import { definition as imports } from '../../functions/src/imports/definition'
import { definition as invoices } from '../../functions/src/invoices/definition'
import { definition as keyholders } from '../../functions/src/keyholders/definition'
import { definition as licences } from '../../functions/src/licences/definition'
import { definition as lineups } from '../../functions/src/lineups/definition'
import { definition as members } from '../../functions/src/members/definition'
import { definition as memberships } from '../../functions/src/memberships/definition'
import { definition as openapi } from '../../functions/src/openapi/definition'
import { definition as overview } from '../../functions/src/overview/definition'
import { definition as plans } from '../../functions/src/plans/definition'
import { definition as preferences } from '../../functions/src/preferences/definition'
import { definition as preinscriptions } from '../../functions/src/preinscriptions/definition'
import { definition as privacy } from '../../functions/src/privacy/definition'
import { definition as profile } from '../../functions/src/profile/definition'
import { definition as sessions } from '../../functions/src/sessions/definition'
import { definition as setup } from '../../functions/src/setup/definition'
import { definition as shop } from '../../functions/src/shop/definition'
import { definition as site } from '../../functions/src/site/definition'
import { definition as statements } from '../../functions/src/statements/definition'
import { definition as teams } from '../../functions/src/teams/definition'
import { definition as transfers } from '../../functions/src/transfers/definition'
import { definition as triggers } from '../../functions/src/triggers/definition'
import { definition as worker } from '../../functions/src/worker/definition'

export type FunctionName = Feature | 'backup' | 'setup' | 'triggers' | 'worker'

const declared: Record<FunctionName, FunctionDefinition> = {
  accounting,
  accounts,
  agenda,
  announcements,
  articles,
  assembly,
  attendance,
  audit,
  backup,
  checklist,
  claims,
  club,
  dashboard,
  deposits,
  events,
  exports: exportFiles,
  families,
  files,
  imports,
  invoices,
  keyholders,
  licences,
  lineups,
  members,
  memberships,
  openapi,
  overview,
  plans,
  preferences,
  preinscriptions,
  privacy,
  profile,
  sessions,
  setup,
  shop,
  site,
  statements,
  teams,
  transfers,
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

/** A whole CPU, for short cold starts and long PDFs; a club stays inside the free tier. */
export const FUNCTION_MEMORY_MB = 1769

/** Just under API Gateway's 30 s. */
export const timeoutOf = (name: FunctionName): number => functions[name].timeoutSeconds ?? 29
