import { CloudFormationClient, DescribeStacksCommand, type Stack } from '@aws-sdk/client-cloudformation'
import type { Variable } from '#platform/env'
import { DEFAULT_REGION } from '../definitions/site'
import { CommandError } from './command'
import { clientOptions } from './doctor/findings'

const OUTPUTS = {
  SITE_URL: 'SiteUrl',
  TABLE_NAME: 'TableName',
  FILES_BUCKET: 'FilesBucket',
  WEB_BUCKET: 'WebBucket',
  USER_POOL_ID: 'UserPoolId',
  USER_POOL_CLIENT_ID: 'UserPoolClientId',
} satisfies Partial<Record<Variable, string>>

export async function describeStack(StackName: string, region: string): Promise<Stack | undefined> {
  const { Stacks } = await new CloudFormationClient(clientOptions(region)).send(
    new DescribeStacksCommand({ StackName }),
  )
  return Stacks?.[0]
}

export const outputOf = (stack: Stack | undefined, name: string): string | undefined =>
  stack?.Outputs?.find(({ OutputKey }) => OutputKey === name)?.OutputValue

/** Points the SDK clients at a deployed stack, under the operator's own credentials. */
export async function useDeployed(StackName: string, region = DEFAULT_REGION): Promise<void> {
  process.env.AWS_REGION = region
  const stack = await describeStack(StackName, region).catch((error: Error) => {
    throw new CommandError(`The stack ${StackName} cannot be read in ${region} (see --region): ${error.message}`)
  })
  for (const [variable, output] of Object.entries(OUTPUTS)) {
    const value = outputOf(stack, output)
    if (!value) throw new CommandError(`The stack ${StackName} has no ${output} output: is it Volant, fully deployed?`)
    process.env[variable] = value
  }
}
