import { GetParameterCommand, SSMClient } from '@aws-sdk/client-ssm'
import type { PARAMETERS } from './definition'
import { CLIENT_OPTIONS, env, lazy } from './env'
import { isNamed } from './errors'

export const ssm = lazy(() => new SSMClient(CLIENT_OPTIONS))

/** Nothing if the operator has not set it. */
export async function getParameter(name: (typeof PARAMETERS)[number]): Promise<string | undefined> {
  try {
    const { Parameter } = await ssm().send(
      new GetParameterCommand({ Name: env('PARAMETER_PREFIX') + name, WithDecryption: true }),
    )
    return Parameter?.Value
  } catch (error) {
    if (!isNamed(error, 'ParameterNotFound')) throw error
  }
}
