import { join } from 'node:path'
import { Duration, RemovalPolicy } from 'aws-cdk-lib'
import type { IUserPool, IUserPoolClient } from 'aws-cdk-lib/aws-cognito'
import type { Table } from 'aws-cdk-lib/aws-dynamodb'
import { PolicyStatement, Role, ServicePrincipal } from 'aws-cdk-lib/aws-iam'
import { Architecture, Code, Function as Lambda, Runtime } from 'aws-cdk-lib/aws-lambda'
import { LogGroup, RetentionDays } from 'aws-cdk-lib/aws-logs'
import { Construct } from 'constructs'
import { functions, timeoutOf, type FunctionName } from '../definitions/functions'
import { table as tableDefinition } from '../definitions/table'
import { accept } from './exceptions'
import type { Mail } from './mail'

/** What any function may be granted. */
export interface Shared {
  bundles: string
  table: Table
  mail: Mail
  siteUrl: string
  auth?: { pool: IUserPool; client: IUserPoolClient }
}

export const logGroup = (scope: Construct, id = 'Logs'): LogGroup =>
  new LogGroup(scope, id, { retention: RetentionDays.ONE_MONTH, removalPolicy: RemovalPolicy.DESTROY })

export const cognitoStatement = (name: FunctionName, pool: IUserPool): PolicyStatement =>
  new PolicyStatement({
    actions: functions[name].cognito?.map((action) => `cognito-idp:${action}`),
    resources: [pool.userPoolArn],
  })

/** One Lambda with its own role, which holds what `definitions/functions.ts` lists and nothing else. */
export class VolantFunction extends Construct {
  readonly lambda: Lambda

  constructor(scope: Construct, name: FunctionName, { bundles, table, mail, siteUrl, auth }: Shared) {
    super(scope, name)
    const rights = functions[name]
    const logs = logGroup(this)
    const role = new Role(this, 'Role', { assumedBy: new ServicePrincipal('lambda.amazonaws.com') })
    logs.grantWrite(role)

    this.lambda = new Lambda(this, 'Function', {
      description: `Volant: ${name}`,
      code: Code.fromAsset(join(bundles, name)),
      handler: 'index.handler',
      runtime: Runtime.NODEJS_24_X,
      architecture: Architecture.ARM_64,
      // Memory buys CPU, and so a short cold start; a club stays inside the free tier.
      memorySize: 1024,
      timeout: Duration.seconds(timeoutOf(name)),
      logGroup: logs,
      role,
      environment: { TABLE_NAME: table.tableName, SITE_URL: siteUrl },
    })

    accept(this.lambda, { 'AwsSolutions-L1': 'Node 24 is the version that the bundles are tested on.' })

    if (rights.readsTable)
      role.addToPolicy(
        new PolicyStatement({
          actions: ['dynamodb:GetItem', 'dynamodb:BatchGetItem', 'dynamodb:Query'],
          resources: [
            table.tableArn,
            ...tableDefinition.indexes.map((index) => `${table.tableArn}/index/${index.name}`),
          ],
        }),
      )
    if (rights.writes)
      role.addToPolicy(
        new PolicyStatement({
          actions: ['dynamodb:PutItem', 'dynamodb:UpdateItem', 'dynamodb:DeleteItem', 'dynamodb:ConditionCheckItem'],
          resources: [table.tableArn],
          conditions: { 'ForAllValues:StringLike': { 'dynamodb:LeadingKeys': rights.writes } },
        }),
      )
    if (rights.cognito && auth) {
      role.addToPolicy(cognitoStatement(name, auth.pool))
      this.lambda.addEnvironment('USER_POOL_ID', auth.pool.userPoolId)
      this.lambda.addEnvironment('USER_POOL_CLIENT_ID', auth.client.userPoolClientId)
    }
    if (rights.sendsMail) mail.grantSend(this.lambda)
  }
}
