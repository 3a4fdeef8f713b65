import { LOCAL } from '../environment'
import { listen, readAll, sendJson, type Service } from '../http'

export interface Ssm extends Service {
  /** By name, without the stack's prefix. Empty unless a test fills it. */
  parameters: Map<string, string>
}

/** Parameter Store's `GetParameter`. */
export async function startSsm(): Promise<Ssm> {
  const parameters = new Map<string, string>()
  const server = await listen(async (request, response) => {
    const { Name } = JSON.parse(String(await readAll(request))) as { Name: string }
    const Value = parameters.get(Name.slice(LOCAL.parameterPrefix.length))
    const body = Value ? { Parameter: { Name, Value } } : { __type: 'ParameterNotFound' }
    sendJson(response, Value ? 200 : 400, body, 'application/x-amz-json-1.1')
  })
  return { ...server, parameters }
}
