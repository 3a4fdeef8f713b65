import { Duration } from 'aws-cdk-lib'
import { Rule, Schedule } from 'aws-cdk-lib/aws-events'
import { LambdaFunction } from 'aws-cdk-lib/aws-events-targets'
import { FilterCriteria, FilterRule, StartingPosition, type Function as Lambda } from 'aws-cdk-lib/aws-lambda'
import { DynamoEventSource, SnsEventSource, SqsDlq } from 'aws-cdk-lib/aws-lambda-event-sources'
import { Queue } from 'aws-cdk-lib/aws-sqs'
import { Construct } from 'constructs'
import { streamFilter, SWEEP_MINUTES } from '../definitions/table'
import { accept } from './exceptions'
import { VolantFunction, type Shared } from './function'

/** Runs the outbox: at once from the stream, and on a schedule for whatever that left. Also hears of bounces. */
export class Worker extends Construct {
  readonly lambda: Lambda

  constructor(scope: Construct, id: string, shared: Shared) {
    super(scope, id)
    const worker = new VolantFunction(this, 'worker', shared)
    this.lambda = worker.lambda

    const skipped = new Queue(this, 'SkippedRecords', { enforceSSL: true, retentionPeriod: Duration.days(14) })
    accept(skipped, { 'AwsSolutions-SQS3': 'This is the dead-letter queue.' })

    worker.lambda.addEventSource(
      new DynamoEventSource(shared.table, {
        startingPosition: StartingPosition.TRIM_HORIZON,
        batchSize: 25,
        // Unbounded, one bad record would block the stream for a day. The sweep takes up what is skipped.
        retryAttempts: 2,
        onFailure: new SqsDlq(skipped),
        filters: [
          FilterCriteria.filter({
            eventName: FilterRule.isEqual(streamFilter.eventName),
            dynamodb: { NewImage: { entity: { S: FilterRule.isEqual(streamFilter.entity) } } },
          }),
        ],
      }),
    )
    worker.lambda.addEventSource(new SnsEventSource(shared.mail.feedback))
    accept(worker, { 'AwsSolutions-IAM5[Resource::*]': 'dynamodb:ListStreams and ses:GetSendQuota take no resource.' })

    new Rule(this, 'Sweep', {
      schedule: Schedule.rate(Duration.minutes(SWEEP_MINUTES)),
      targets: [new LambdaFunction(worker.lambda, { retryAttempts: 0 })],
    })
  }
}
