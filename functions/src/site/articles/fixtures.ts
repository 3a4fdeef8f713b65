import type { Client } from '#local/client'
import type { Team } from '#shared/life/teams/teams'
import type { Input } from '#shared/platform/contract'
import type { ManagedPlan } from '#shared/season/memberships/plans'
import type { ManagedArticle } from '#shared/site/articles/articles'

export const ARTICLE = { title: 'Nouvelles du club', content: 'Tout va bien.', isPublic: true }
export const PLAN = { name: 'Loisirs', priceCents: 110_00, category: 'adult' } as const
export const TEAM = { name: 'Équipe 1', division: 'Régional 1' }

export const createArticle = (
  admin: Client,
  changes?: Partial<Input<'POST /api/articles'>['body']>,
): Promise<ManagedArticle> => admin.call('POST /api/articles', { body: { ...ARTICLE, ...changes } })

export const createPlan = (admin: Client, changes?: Partial<Input<'POST /api/plans'>['body']>): Promise<ManagedPlan> =>
  admin.call('POST /api/plans', { body: { ...PLAN, ...changes } })

export const createTeam = (admin: Client, changes?: Partial<Input<'POST /api/teams'>['body']>): Promise<Team> =>
  admin.call('POST /api/teams', { body: { ...TEAM, ...changes } })
