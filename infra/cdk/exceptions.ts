import { Stack, Validations } from 'aws-cdk-lib'
import type { CfnBucket, IBucket } from 'aws-cdk-lib/aws-s3'
import type { IConstruct } from 'constructs'

/** Accepts findings of cdk-nag or of the template validator on a construct, each with its reason. */
export function accept(scope: IConstruct, reasons: Record<string, string>): void {
  for (const [id, reason] of Object.entries(reasons)) Validations.of(scope).acknowledge({ id, reason })
}

/** The id of cdk-nag's finding about a wildcard on a bucket's objects. */
export function anyObjectIn(bucket: IBucket, pattern: string): string {
  const logicalId = Stack.of(bucket).resolve((bucket.node.defaultChild as CfnBucket).logicalId)
  return `AwsSolutions-IAM5[Resource::<${logicalId}.Arn>/${pattern}]`
}

export const NO_BUCKET_LOGS = {
  'AwsSolutions-S1': "Access logs would hold members' network addresses, and the bucket is private.",
}

export const CDK_HELPER = {
  'AwsSolutions-L1': "The CDK picks this helper's runtime.",
  'AwsSolutions-IAM4[Policy::arn:<AWS::Partition>:iam::aws:policy/service-role/AWSLambdaBasicExecutionRole]':
    "The CDK writes this helper's role, which runs only during a deployment.",
}
