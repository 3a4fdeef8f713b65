import { requireMember, serve, type Member } from '#people/public'
import { conflict, staleVersion } from '#platform/errors'
import { logFailure } from '#platform/log'
import { queryPage } from '#platform/table'
import { optimistically } from '#platform/writes'
import { licenceRoutes, type Licence, type RosterStatus } from '#shared/season/licences/licences'
import { familyLicences, withLicences } from './family'
import { fromRoster, type RosterState } from './model'
import { getToken, refresh } from './refresh'
import { getLicence, getLicences, getRoster, getState, numberTaken, removeLicence, saveLicence } from './store'

const PAGE_SIZE = 500

const rosterStatus = (state: RosterState, hasToken: boolean): RosterStatus => ({
  ...state,
  hasToken,
  isMatching: state.matched !== state.fetchedAt,
})

/** The list is shown even if Parameter Store is down: the refresh that it then offers will say so. */
const mayHaveToken = (): Promise<boolean> =>
  getToken().then(Boolean, (error: unknown) => {
    logFailure('The token could not be read', error)
    return true
  })

/** A number alone links the member to the roster's record of it, if there is one. */
async function entered(typed: Pick<Licence, 'number' | 'rankings'>, now: Date): Promise<Licence> {
  const roster = Object.values(typed.rankings).some(Boolean) ? undefined : await getRoster(await getState())
  const licensee = roster?.licensees.find(({ number }) => number === typed.number)
  if (roster && licensee) return fromRoster(licensee, roster.fetchedAt)
  return { ...typed, isActive: true, source: 'manual', asOf: now.toISOString() }
}

export const handler = serve(licenceRoutes, {
  'GET /api/me/licences': async ({ caller }) => ({ items: await familyLicences(caller.account.memberIds) }),

  'GET /api/licences': async ({ query }) => {
    const [page, state] = await Promise.all([
      queryPage<Member>({ index: 'gsi1', pk: 'MEMBERS' }, PAGE_SIZE, query.cursor),
      getState(),
    ])
    const stored = await getLicences(page.items.map(({ id }) => id))
    const rows = await withLicences(page.items, stored, state)
    const roster = query.cursor ? undefined : rosterStatus(state, await mayHaveToken())
    return { ...page, roster, items: rows.map((row) => ({ ...row, version: stored.get(row.id)?.version ?? 0 })) }
  },

  'POST /api/licences/roster/refresh': async ({ now, commit }) => {
    const token = await getToken()
    if (!token) throw conflict('no_ffbad_token', "Aucun jeton FFBaD n'est configuré pour le club.")
    await commit((await refresh(token, now)).writes, undefined)
    return rosterStatus(await getState(), true)
  },

  'PUT /api/members/{id}/licence': async ({ params, body: { version, ...typed }, now, commit }) => {
    const licence = await entered(typed, now)
    return optimistically(async () => {
      const [member, before] = await Promise.all([requireMember(params.id), getLicence(params.id)])
      if (version !== (before?.version ?? 0)) throw staleVersion()
      return commit(saveLicence(member.id, before, licence, numberTaken), { ...licence, version: version + 1 })
    })
  },

  'DELETE /api/members/{id}/licence': ({ params, commit }) =>
    optimistically(async () => {
      const licence = await getLicence(params.id)
      await commit(licence ? removeLicence(licence) : [], undefined)
    }),
})
