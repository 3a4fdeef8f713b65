import { requireMember, serve, type Member } from '#people/public'
import { conflict, staleVersion } from '#platform/errors'
import { logFailure } from '#platform/log'
import { queryPage } from '#platform/table'
import { optimistically } from '#platform/writes'
import { licenceRoutes, type LicenceInput, type RosterStatus } from '#shared/season/licences/licences'
import { familyLicences, withLicences } from './family'
import { fromRoster, toLicence, type NewLicence, type RosterState, type StoredLicence } from './model'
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

/** A number with no ranking links the member to the roster's record of it, if there is one. */
async function entered(typed: LicenceInput, before: StoredLicence | undefined, now: Date): Promise<NewLicence> {
  const { number, rankings } = typed
  const stated = Object.fromEntries(typed.seasons.flatMap(({ season, state }) => (state ? [[season, state]] : [])))
  const kept = Object.entries((before?.number === number && before.seasons) || {})
  const known = Object.fromEntries(
    kept.filter(([each]) => !typed.seasons.some(({ season }) => season === Number(each))),
  )
  const roster = Object.values(rankings).some(Boolean) ? undefined : await getRoster(await getState())
  const licensee = roster?.licensees.find((each) => each.number === number)
  const licence: NewLicence =
    roster && licensee
      ? fromRoster(licensee, roster.fetchedAt, known)
      : { number, rankings, seasons: known, source: 'manual', asOf: now.toISOString() }
  return { ...licence, seasons: { ...licence.seasons, ...stated } }
}

export const handler = serve(licenceRoutes, {
  'GET /api/me/licences': async ({ caller, now }) => ({ items: await familyLicences(caller.account.memberIds, now) }),

  'GET /api/licences': async ({ query, now }) => {
    const [page, state] = await Promise.all([
      queryPage<Member>({ index: 'gsi1', pk: 'MEMBERS' }, PAGE_SIZE, query.cursor),
      getState(),
    ])
    const stored = await getLicences(page.items.map(({ id }) => id))
    const rows = await withLicences(page.items, stored, state, now)
    const roster = query.cursor ? undefined : rosterStatus(state, await mayHaveToken())
    return { ...page, roster, items: rows.map((row) => ({ ...row, version: stored.get(row.id)?.version ?? 0 })) }
  },

  'POST /api/licences/roster/refresh': async ({ now, commit }) => {
    const token = await getToken()
    if (!token) throw conflict('no_ffbad_token', "Aucun jeton FFBaD n'est configuré pour le club.")
    await commit((await refresh(token, now)).writes, undefined)
    return rosterStatus(await getState(), true)
  },

  'PUT /api/members/{id}/licence': ({ params, body: { version, ...typed }, now, commit }) =>
    optimistically(async () => {
      const [member, before] = await Promise.all([requireMember(params.id), getLicence(params.id)])
      if (version !== (before?.version ?? 0)) throw staleVersion()
      const licence = await entered(typed, before, now)
      const reply = { ...toLicence(licence, now), version: version + 1 }
      return commit(saveLicence(member.id, before, licence, numberTaken), reply)
    }),

  'DELETE /api/members/{id}/licence': ({ params, commit }) =>
    optimistically(async () => {
      const licence = await getLicence(params.id)
      await commit(licence ? removeLicence(licence) : [], undefined)
    }),
})
