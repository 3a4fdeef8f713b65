import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { LOCAL } from '../environment'
import { listen, readAll, sendJson, type Service } from '../http'

export interface Ssm extends Service {
  /** By name, without the stack's prefix. */
  parameters: Map<string, string>
}

const TYPE = 'application/x-amz-json-1.1'

/** Parameter Store's `GetParameter` and `PutParameter`. With a `file`, what is put outlives a restart. */
export async function startSsm(file?: string): Promise<Ssm> {
  const parameters = new Map<string, string>(file && existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : [])
  const server = await listen(async (request, response) => {
    const { Name, Value: given } = JSON.parse(String(await readAll(request))) as { Name: string; Value?: string }
    const name = Name.slice(LOCAL.parameterPrefix.length)
    if (given) {
      parameters.set(name, given)
      if (file) writeFileSync(`${file}.new`, JSON.stringify([...parameters]), { mode: 0o600 })
      if (file) renameSync(`${file}.new`, file)
      return sendJson(response, 200, { Version: 1 }, TYPE)
    }
    const Value = parameters.get(name)
    sendJson(
      response,
      Value ? 200 : 400,
      Value ? { Parameter: { Name, Value } } : { __type: 'ParameterNotFound' },
      TYPE,
    )
  })
  return { ...server, parameters }
}
