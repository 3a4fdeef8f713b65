import { env } from '#platform/env'
import { notFound } from '#platform/errors'
import { preferenceRoutes } from '#shared/people/accounts/preferences'
import { handling } from '../../serve'
import { clearTrouble, getMailbox, mailboxId, setWanted, toPreferences } from './store'
import { readToken } from './tokens'
import { troubledAddresses } from './troubles'

export const preferenceHandlers = handling(preferenceRoutes, {
  'GET /api/me/mail-preferences': async ({ caller }) =>
    toPreferences(await getMailbox(mailboxId(caller.account.email))),

  'PUT /api/me/mail-preferences': async ({ body, caller, commit }) => {
    const id = mailboxId(caller.account.email)
    await commit([setWanted(id, body.wanted)], undefined)
    if (body.clearTrouble) await commit([clearTrouble(id)], undefined)
    return toPreferences(await getMailbox(id))
  },

  'GET /api/public/unsubscribe/{token}': ({ params }) => `${env('SITE_URL')}/unsubscribe#token=${params.token}`,

  'POST /api/public/unsubscribe/{token}': async ({ params, commit }) => {
    const { id, topic } = await readToken(params.token)
    return commit([setWanted(id, { [topic]: false })], { topic })
  },

  'DELETE /api/public/unsubscribe/{token}': async ({ params, commit }) => {
    const { id, topic } = await readToken(params.token)
    await commit([setWanted(id, { [topic]: true })], undefined)
  },

  'GET /api/mail-troubles': async () => ({ items: await troubledAddresses() }),

  'DELETE /api/mail-troubles/{id}': ({ params, commit }) =>
    commit([clearTrouble(params.id, () => notFound("Cette adresse n'est pas signalée."))], undefined),
})
