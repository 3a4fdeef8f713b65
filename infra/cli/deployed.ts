import { CloudFormationClient, DescribeStacksCommand } from '@aws-sdk/client-cloudformation'
import type { Variable } from '#platform/env'
import { DEFAULT_REGION } from '../definitions/site'
import { CommandError } from './command'

const OUTPUTS = {
  SITE_URL: 'SiteUrl',
  TABLE_NAME: 'TableName',
  FILES_BUCKET: 'FilesBucket',
  WEB_BUCKET: 'WebBucket',
  USER_POOL_ID: 'UserPoolId',
  USER_POOL_CLIENT_ID: 'UserPoolClientId',
} satisfies Partial<Record<Variable, string>>

/** Points the SDK clients at a deployed stack, under the operator's own credentials. */
export async function useDeployed(StackName: string, region = DEFAULT_REGION): Promise<void> {
  process.env.AWS_REGION = region
  const { Stacks } = await new CloudFormationClient()
    .send(new DescribeStacksCommand({ StackName }))
    .catch((error: Error) => {
      throw new CommandError(`The stack ${StackName} cannot be read in ${region} (see --region): ${error.message}`)
    })
  for (const [variable, output] of Object.entries(OUTPUTS)) {
    const value = Stacks?.[0]?.Outputs?.find(({ OutputKey }) => OutputKey === output)?.OutputValue
    if (!value) throw new CommandError(`The stack ${StackName} has no ${output} output: is it Volant, fully deployed?`)
    process.env[variable] = value
  }
}
