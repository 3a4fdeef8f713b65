import { Duration, RemovalPolicy } from 'aws-cdk-lib'
import {
  AttributeType,
  BillingMode,
  StreamViewType,
  Table,
  type Attribute,
  type CfnTable,
} from 'aws-cdk-lib/aws-dynamodb'
import { BlockPublicAccess, Bucket, HttpMethods, type CfnBucket, type LifecycleRule } from 'aws-cdk-lib/aws-s3'
import { Construct } from 'constructs'
import { ANNOUNCEMENT_LIMITS } from '#shared/life/messages/announcements'
import type { Folder } from '#platform/files'
import { table } from '../definitions/table'
import type { Config } from './config'
import { accept, NO_BUCKET_LOGS } from './exceptions'

const text = (name: string): Attribute => ({ name, type: AttributeType.STRING })

/** In a versioned bucket, expiry only hides a file: its version must expire too. */
const emptied = (folder: Folder, days: number): LifecycleRule => ({
  prefix: `${folder}/`,
  expiration: Duration.days(days),
  noncurrentVersionExpiration: Duration.days(1),
})

/** The club's data. Logical ids are fixed: under a new one, CloudFormation would make an empty resource. */
export class Storage extends Construct {
  readonly table: Table
  readonly files: Bucket

  constructor(scope: Construct, id: string, { domain }: Config) {
    super(scope, id)

    this.table = new Table(this, 'Table', {
      partitionKey: text(table.partitionKey),
      sortKey: text(table.sortKey),
      timeToLiveAttribute: table.ttlAttribute,
      billingMode: BillingMode.PAY_PER_REQUEST,
      stream: StreamViewType.NEW_IMAGE,
      pointInTimeRecoverySpecification: { pointInTimeRecoveryEnabled: true },
      deletionProtection: true,
      removalPolicy: RemovalPolicy.RETAIN,
    })
    for (const { name, partitionKey, sortKey } of table.indexes)
      this.table.addGlobalSecondaryIndex({ indexName: name, partitionKey: text(partitionKey), sortKey: text(sortKey) })
    ;(this.table.node.defaultChild as CfnTable).overrideLogicalId('Table')

    this.files = new Bucket(this, 'Files', {
      blockPublicAccess: BlockPublicAccess.BLOCK_ALL,
      enforceSSL: true,
      versioned: true,
      removalPolicy: RemovalPolicy.RETAIN,
      // Naming the distribution would make a cycle, since its CSP names this bucket. The signature is the guard.
      cors: [
        {
          allowedMethods: [HttpMethods.POST, HttpMethods.GET],
          allowedOrigins: ['https://*.cloudfront.net', ...(domain ? [`https://${domain}`] : [])],
        },
      ],
      lifecycleRules: [
        // As long as the table can be rewound.
        {
          noncurrentVersionExpiration: Duration.days(35),
          expiredObjectDeleteMarker: true,
          abortIncompleteMultipartUploadAfter: Duration.days(1),
        },
        emptied('uploads', 1),
        // Longer than a mail that attaches one is retried.
        emptied('exports', 7),
        emptied('imports', 7),
        // A day longer than its message is kept.
        emptied('attachments', ANNOUNCEMENT_LIMITS.keptDays + 1),
      ],
    })
    ;(this.files.node.defaultChild as CfnBucket).overrideLogicalId('Files')
    accept(this.files, NO_BUCKET_LOGS)
  }
}
