import type { ServerResponse } from 'node:http'
import { listen, sendJson, type Service } from '#local/http'
import type { TestClub } from '#testing/club'

export const FFBAD_TOKEN = 'jeton&secret'

/** A record of the roster, as the federation spells it. */
export function licensee(number: string, name: [string, string], birthDate: string, changes: object = {}): object {
  return {
    PER_ID: number,
    PER_LICENCE: number,
    PER_PRENOM: name[0],
    PER_NOM: name[1],
    PER_NOM_JEUNE_FILLE: '',
    PER_NAISSANCE: birthDate,
    PER_PES_ID: '2',
    IS_ACTIF: '1',
    JOC_NOM_COURT: 'Sen',
    JOC_NOM_LONG: 'Senior',
    SIMPLE_NOM: 'D8',
    SIMPLE_COTE_FFBAD: 1012,
    DOUBLE_NOM: 'D7',
    DOUBLE_COTE_FFBAD: '1130',
    MIXTE_NOM: '-',
    MIXTE_COTE_FFBAD: null,
    ...changes,
  }
}

export interface Federation extends Service {
  /** The path and query of each call received. */
  calls: string[]
  respond: (response: ServerResponse) => unknown
  /** Answers with these records, in the usual envelope. */
  list: (records: object[]) => void
}

/** Plays the federation on the loopback, and gives the club its token, until closed. */
export async function startFederation({ ssm }: Pick<TestClub, 'ssm'>): Promise<Federation> {
  const server = await listen(async (request, response) => {
    federation.calls.push(request.url ?? '')
    federation.respond(response)
  })
  const formerUrl = process.env.FFBAD_URL
  process.env.FFBAD_URL = server.url
  ssm.parameters.set('ffbad-token', FFBAD_TOKEN)

  const federation: Federation = {
    url: server.url,
    calls: [],
    respond: (response) => response.writeHead(503).end(),
    list(records) {
      federation.respond = (response) => sendJson(response, 200, { Code: 200, Statut: 'OK', Retour: { ...records } })
    },
    close() {
      process.env.FFBAD_URL = formerUrl
      ssm.parameters.delete('ffbad-token')
      return server.close()
    },
  }
  return federation
}
