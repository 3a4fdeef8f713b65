import type { Definitions, FunctionDefinition, Rights } from '#platform/definition'
import { domains } from '#server/office/contract'
import * as system from '#system/manifest'

const byDomain = { ...domains, system: system.functions() }
const declared: Definitions = Object.assign({}, ...Object.values(byDomain))

function withRights(base: FunctionDefinition, more: Rights = {}): FunctionDefinition {
  const merged = Object.entries(more).map(([name, value]) => {
    const held = base[name as keyof Rights]
    return [name, Array.isArray(held) ? [...new Set([...held, ...value])] : value]
  })
  return { ...base, ...Object.fromEntries(merged) }
}

export const functions: Definitions = {
  ...declared,
  worker: Object.values(declared).reduce((all, { forTasks }) => withRights(all, forTasks), declared.worker ?? {}),
}

export const functionNames = Object.keys(functions)

/** A whole CPU, for short cold starts and long PDFs; a club stays inside the free tier. */
export const FUNCTION_MEMORY_MB = 1769

/** Just under API Gateway's 30 s. */
export const timeoutOf = (name: string): number => functions[name]?.timeoutSeconds ?? 29

export const featureNames = functionNames.filter((name) => functions[name]?.routes)

export const domainOf = (name: string): string => Object.entries(byDomain).find(([, each]) => name in each)?.[0] ?? ''
