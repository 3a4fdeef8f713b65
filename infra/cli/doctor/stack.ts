import {
  CloudFormationClient,
  paginateDescribeStackEvents,
  type Stack,
  type StackEvent,
} from '@aws-sdk/client-cloudformation'
import { isNamed } from '#platform/errors'
import type { Config } from '../../cdk/config'
import { describeStack } from '../deployed'
import { blocker, clientOptions, ok, unchecked, warning, type Finding } from './findings'
import { explain, SUPPORT_CASE } from './refusals'

/** Nothing before the first deployment. */
export async function deployedStack(config: Config): Promise<Stack | undefined> {
  try {
    const stack = await describeStack(config.stackName, config.region)
    // A change set that was never run leaves an empty stack in this state.
    return stack?.StackStatus === 'REVIEW_IN_PROGRESS' ? undefined : stack
  } catch (error) {
    if (!isNamed(error, 'ValidationError') || !error.message.includes('does not exist')) throw error
  }
}

export const stackStatus = async (config: Config): Promise<string | undefined> =>
  (await deployedStack(config))?.StackStatus

const isOfStack = ({ PhysicalResourceId, StackId }: StackEvent): boolean => PhysicalResourceId === StackId

/** What failed since the last deployment began, oldest first. A nested stack gives its own causes. */
async function lastFailures(client: CloudFormationClient, StackName?: string): Promise<StackEvent[]> {
  const failures: StackEvent[] = []
  for await (const { StackEvents = [] } of paginateDescribeStackEvents({ client }, { StackName }))
    for (const event of StackEvents) {
      const { ResourceStatus: status = '', ResourceStatusReason: reason = '', PhysicalResourceId: id } = event
      if (isOfStack(event) && /^(CREATE|UPDATE)_IN_PROGRESS$/.test(status)) return failures
      if (isOfStack(event) || !status.endsWith('_FAILED') || /^Resource \w+ cancelled/.test(reason)) continue
      const within = event.ResourceType === 'AWS::CloudFormation::Stack' && id ? await lastFailures(client, id) : []
      failures.unshift(...(within.length > 0 ? within : [event]))
    }
  return failures
}

const MEND = 'Mend the cause, and deploy again.'
const KEPT =
  "Going back keeps the table, the user pool and the club's buckets, which the next try does not reuse: see Removal in docs/deploy.md."
const REPLACEMENT =
  'If the CDK says that a replacement cannot be deployed with --no-rollback, let it roll back and go on.'

/** Going back runs the old release's setup, which refuses data that the new one has converted. */
function finishRollback(failures: StackEvent[], target: string): string[] {
  const setup = failures.find(({ LogicalResourceId }) => LogicalResourceId?.startsWith('SetupClub'))
  const skip = setup ? ` --resources-to-skip ${setup.LogicalResourceId}` : ''
  return [
    'Finish going back, then deploy again at once:',
    `aws cloudformation continue-update-rollback ${target}${skip}`,
  ]
}

/** The way out of each state that a failure leaves. */
function wayOut(status: string, failures: StackEvent[], { stackName, region }: Config): Finding {
  const text = `The last operation on ${stackName} failed: the stack is in ${status}`
  const target = `--region ${region} --stack-name ${stackName}`
  const ways: Record<string, Finding> = {
    CREATE_FAILED: warning(text, `${MEND} It goes on from where it stopped.`, REPLACEMENT, KEPT),
    UPDATE_FAILED: warning(text, `${MEND} It goes on from where it stopped.`, REPLACEMENT),
    ROLLBACK_COMPLETE: warning(text, MEND, KEPT),
    UPDATE_ROLLBACK_FAILED: blocker(text, ...finishRollback(failures, target)),
    ROLLBACK_FAILED: blocker(text, `Remove it, then deploy again: aws cloudformation delete-stack ${target}`, KEPT),
    DELETE_FAILED: blocker(text, 'Finish removing it, in the console.'),
  }
  return ways[status] ?? warning(text, MEND)
}

export async function checkStack(config: Config): Promise<Finding[]> {
  const { stackName } = config
  const status = await stackStatus(config)
  if (!status)
    return [
      ok(
        `There is no stack ${stackName} yet: this is a first deployment`,
        'CloudFront refuses some new accounts until AWS has verified them, and does not say so ahead.',
        `If it does: ${SUPPORT_CASE}`,
      ),
    ]
  if (status.endsWith('_IN_PROGRESS'))
    return [blocker(`The stack ${stackName} is busy: ${status}`, 'Wait until it has finished.')]
  if (!/FAILED|ROLLBACK/.test(status)) return [ok(`The stack ${stackName} is deployed: this is an upgrade`)]

  return lastFailures(new CloudFormationClient(clientOptions(config.region)), stackName).then(
    (failures) => [wayOut(status, failures, config), ...explain(failures, config)],
    (error: unknown) => [wayOut(status, [], config), unchecked('The cause', error)],
  )
}
