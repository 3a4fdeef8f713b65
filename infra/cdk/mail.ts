import { Stack } from 'aws-cdk-lib'
import { UserPoolEmail } from 'aws-cdk-lib/aws-cognito'
import { PolicyStatement } from 'aws-cdk-lib/aws-iam'
import type { Function as Lambda } from 'aws-cdk-lib/aws-lambda'
import { ConfigurationSet, SuppressionReasons } from 'aws-cdk-lib/aws-ses'
import { Construct } from 'constructs'
import type { Config } from './config'
import { accept } from './exceptions'

/** Sends as an identity that the operator has verified beforehand: Cognito refuses any other. */
export class Mail extends Construct {
  private readonly set: ConfigurationSet

  constructor(
    scope: Construct,
    id: string,
    private readonly config: Config,
  ) {
    super(scope, id)
    this.set = new ConfigurationSet(this, 'Set', { suppressionReasons: SuppressionReasons.BOUNCES_AND_COMPLAINTS })
  }

  forCognito(): UserPoolEmail {
    const { senderEmail, senderIdentity, region } = this.config
    return UserPoolEmail.withSES({
      fromEmail: senderEmail,
      sesRegion: region,
      sesVerifiedDomain: senderIdentity === 'domain' ? senderEmail.split('@')[1] : undefined,
      configurationSetName: this.set.configurationSetName,
    })
  }

  grantSend(lambda: Lambda): void {
    const arn = (resource: string, resourceName: string): string =>
      Stack.of(this).formatArn({ service: 'ses', resource, resourceName })
    lambda.addEnvironment('MAIL_SENDER', this.config.senderEmail)
    lambda.addEnvironment('MAIL_CONFIGURATION_SET', this.set.configurationSetName)
    lambda.addToRolePolicy(
      new PolicyStatement({
        actions: ['ses:SendRawEmail'],
        resources: [arn('identity', '*'), arn('configuration-set', this.set.configurationSetName)],
        conditions: { StringEquals: { 'ses:FromAddress': this.config.senderEmail } },
      }),
    )
    accept(lambda.node.scope ?? lambda, {
      [`AwsSolutions-IAM5[Resource::arn:aws:ses:${this.config.region}:<AWS::AccountId>:identity/*]`]:
        "In the sandbox SES also checks the recipient's identity; a condition pins the sender.",
    })
  }
}
