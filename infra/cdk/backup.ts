import { Duration, RemovalPolicy } from 'aws-cdk-lib'
import { Rule, Schedule } from 'aws-cdk-lib/aws-events'
import { LambdaFunction } from 'aws-cdk-lib/aws-events-targets'
import { PolicyStatement } from 'aws-cdk-lib/aws-iam'
import type { Function as Lambda } from 'aws-cdk-lib/aws-lambda'
import { BlockPublicAccess, Bucket, type CfnBucket } from 'aws-cdk-lib/aws-s3'
import { Construct } from 'constructs'
import { accept, anyObjectIn, NO_BUCKET_LOGS } from './exceptions'
import { VolantFunction, type Shared } from './function'

/** Also how long an erased person stays in a backup. */
const KEPT_DAYS = 60

/** A weekly archive of the whole club. The days between are covered by the table's point-in-time recovery. */
export class Backup extends Construct {
  readonly bucket: Bucket
  readonly lambda: Lambda

  constructor(scope: Construct, id: string, shared: Shared) {
    super(scope, id)
    const { table, files } = shared
    this.bucket = new Bucket(this, 'Archives', {
      blockPublicAccess: BlockPublicAccess.BLOCK_ALL,
      enforceSSL: true,
      removalPolicy: RemovalPolicy.RETAIN,
      lifecycleRules: [{ expiration: Duration.days(KEPT_DAYS), abortIncompleteMultipartUploadAfter: Duration.days(1) }],
    })
    ;(this.bucket.node.defaultChild as CfnBucket).overrideLogicalId('Backups')
    accept(this.bucket, NO_BUCKET_LOGS)

    this.lambda = new VolantFunction(this, 'backup', shared).lambda
    this.lambda.addEnvironment('FILES_BUCKET', files.bucketName).addEnvironment('BACKUP_BUCKET', this.bucket.bucketName)
    const grant = (action: string, resource: string): void =>
      this.lambda.addToRolePolicy(new PolicyStatement({ actions: [action], resources: [resource] }))
    grant('dynamodb:Scan', table.tableArn)
    grant('s3:ListBucket', files.bucketArn)
    grant('s3:GetObject', files.arnForObjects('*'))
    grant('s3:PutObject', this.bucket.arnForObjects('*'))
    const reason = 'A backup reads every file, and is named after its day.'
    accept(this, { [anyObjectIn(files, '*')]: reason, [anyObjectIn(this.bucket, '*')]: reason })

    new Rule(this, 'Weekly', {
      schedule: Schedule.cron({ weekDay: 'MON', hour: '2', minute: '2' }),
      targets: [new LambdaFunction(this.lambda)],
    })
  }
}
