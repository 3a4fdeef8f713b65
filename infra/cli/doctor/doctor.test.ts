import { ACMClient } from '@aws-sdk/client-acm'
import { CloudFormationClient, DescribeStackEventsCommand, DescribeStacksCommand } from '@aws-sdk/client-cloudformation'
import { CognitoIdentityProviderClient } from '@aws-sdk/client-cognito-identity-provider'
import { LambdaClient } from '@aws-sdk/client-lambda'
import { GetAccountCommand, GetEmailIdentityCommand, SESv2Client } from '@aws-sdk/client-sesv2'
import { SSMClient } from '@aws-sdk/client-ssm'
import { STSClient } from '@aws-sdk/client-sts'
import { mockClient } from 'aws-sdk-client-mock'
import { afterAll, afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { goOffline } from '#local/environment'
import { listen, sendJson } from '#local/http'
import { readConfig } from '../../cdk/config'
import { doctor, explainFailure } from './examine'

const ACCOUNT = '111122223333'
const SETTINGS = { senderEmail: 'club@plumes.test', adminEmail: 'bureau@ailleurs.test' }
const DOMAIN = { domain: 'www.plumes.test', certificateArn: `arn:aws:acm:us-east-1:${ACCOUNT}:certificate/0a1b` }

// Whatever is not mocked comes here: an account whose user may ask who it is, and nothing else.
const denying = await listen(async (request, response) => {
  const service = /\/([\w-]+)\/aws4_request/.exec(request.headers.authorization)[1]
  const xml = (status, body) => response.writeHead(status, { 'content-type': 'text/xml' }).end(body)
  const caller = `<GetCallerIdentityResult><Account>${ACCOUNT}</Account><Arn>arn:user/zoe</Arn></GetCallerIdentityResult>`
  if (service === 'sts') return xml(200, `<GetCallerIdentityResponse>${caller}</GetCallerIdentityResponse>`)
  if (service === 'cloudformation')
    return xml(403, '<ErrorResponse><Error><Code>AccessDenied</Code><Message>No</Message></Error></ErrorResponse>')
  sendJson(response, 403, { __type: 'AccessDeniedException', message: 'No' })
})
afterAll(() => denying.close())
beforeEach(() => goOffline(process.env, denying.url))

async function run(settings = {}, command = doctor) {
  const printed = vi.spyOn(console, 'log').mockImplementation(() => undefined)
  const isReady = await command(readConfig((name) => ({ ...SETTINGS, ...settings })[name]))
  const text = printed.mock.calls.join('\n')
  printed.mockRestore()
  return { isReady, text, levels: [...text.matchAll(/^(warning|BLOCKER|unknown) /gm)].map(([, level]) => level) }
}

describe('what cannot be checked is not called wrong', () => {
  test('a denied call', async () => {
    const { isReady, text, levels } = await run(DOMAIN)
    expect([isReady, levels]).toEqual([true, Array(6).fill('unknown')])
    expect(text.match(/may not ask/g)).toHaveLength(6)
    expect(text).toContain('0 blockers, 0 warnings, 6 checks not made')
  })

  test('no network', async () => {
    const silent = await listen(async (_, response) => response.destroy())
    goOffline(process.env, silent.url)
    const { isReady, text, levels } = await run().finally(silent.close)
    expect([isReady, levels]).toEqual([false, ['unknown']])
    expect(text).toMatch(/AWS did not answer.*Nothing else could be checked/s)
  })
})

describe('an account', () => {
  const failure = (name, message = name) => Object.assign(new Error(message), { name })
  const CLIENTS = {
    sts: STSClient,
    ssm: SSMClient,
    ses: SESv2Client,
    lambda: LambdaClient,
    acm: ACMClient,
    stacks: CloudFormationClient,
  }
  let aws

  const knows = (identities) =>
    aws.ses.on(GetEmailIdentityCommand).callsFake(async ({ EmailIdentity }) => {
      if (!(EmailIdentity in identities)) throw failure('NotFoundException')
      return { VerifiedForSendingStatus: identities[EmailIdentity] }
    })
  const sends = (changes) =>
    aws.ses.on(GetAccountCommand).resolves({
      SendingEnabled: true,
      ProductionAccessEnabled: true,
      SendQuota: { MaxSendRate: 14, Max24HourSend: 50_000 },
      PricingAttributes: { CurrentPlan: 'ESSENTIALS', NextPlan: 'NONE' },
      ...changes,
    })
  const certifies = (changes) =>
    aws.acm.resolves({ Certificate: { Status: 'ISSUED', SubjectAlternativeNames: ['*.plumes.test'], ...changes } })
  const stackIs = (StackStatus) => aws.stacks.on(DescribeStacksCommand).resolves({ Stacks: [{ StackStatus }] })

  beforeEach(() => {
    aws = Object.fromEntries(Object.entries(CLIENTS).map(([name, client]) => [name, mockClient(client)]))
    aws.sts.resolves({ Account: ACCOUNT, Arn: `arn:aws:iam::${ACCOUNT}:user/zoe` })
    aws.ssm.resolves({ Parameter: { Value: '30' } })
    aws.lambda.resolves({ AccountLimit: { ConcurrentExecutions: 1000 } })
    aws.stacks.on(DescribeStacksCommand).rejects(failure('ValidationError', 'Stack with id Volant does not exist'))
    knows({ 'plumes.test': true })
    sends()
    certifies()
  })
  afterEach(() => Object.values(aws).forEach((mock) => mock.restore()))

  test('that has followed the guide is ready, and each service is asked in its region', async () => {
    const { isReady, text, levels } = await run({ ...DOMAIN, region: 'eu-west-1' })
    expect([isReady, levels]).toEqual([true, []])
    expect(text).toMatch(/verified the domain plumes.test.*first deployment.*Account and billing/s)
    const regions = await Promise.all(Object.values(aws).map((mock) => mock.call(0).thisValue.config.region()))
    expect(regions).toEqual(Object.keys(aws).map((name) => (name === 'acm' ? 'us-east-1' : 'eu-west-1')))
  })

  const pendingRecord = { DomainValidationOptions: [{ ResourceRecord: { Name: '_a.plumes.test', Value: '_b.acm' } }] }

  test.each([
    ['no credentials', () => aws.sts.rejects(failure('CredentialsProviderError')), 'aws configure'],
    ['old credentials', () => aws.sts.rejects(failure('ExpiredToken')), 'refuses these credentials'],
    ['no bootstrap', () => aws.ssm.rejects(failure('ParameterNotFound')), 'cdk bootstrap'],
    ['an old bootstrap', () => aws.ssm.resolves({ Parameter: { Value: '4' } }), 'too old'],
    ['no identity', () => knows({}), 'create-email-identity --region eu-west-3 --email-identity plumes.test'],
    ['a domain that waits', () => knows({ 'plumes.test': false }), 'DKIM records'],
    ['an address that waits', () => knows({ 'club@plumes.test': false }), 'Follow the link'],
    ['no certificate', () => aws.acm.rejects(failure('ResourceNotFoundException')), 'request-certificate'],
    ['a lapsed certificate', () => certifies({ Status: 'EXPIRED' }), 'is EXPIRED'],
    ["another name's certificate", () => certifies({ SubjectAlternativeNames: ['plumes.test'] }), 'not for www.'],
    ['a certificate that waits', () => certifies({ Status: 'PENDING_VALIDATION', ...pendingRecord }), 'to _b.acm'],
    ['a busy stack', () => stackIs('UPDATE_IN_PROGRESS'), 'Wait until'],
  ])('with %s is blocked', async (_, arrange, advice) => {
    arrange()
    expect(await run(DOMAIN)).toEqual({ isReady: false, levels: ['BLOCKER'], text: expect.stringContaining(advice) })
  })

  test.each([
    [{ adminEmail: 'admin@example.org' }, 'adminEmail is an example'],
    [{ stackName: 'SSMBad' }, 'another stackName'],
    [{ ...DOMAIN, domain: 'a.b.plumes.test' }, 'not for a.b.plumes.test'],
    [{ ...DOMAIN, certificateArn: DOMAIN.certificateArn.replace('1111', '9999') }, 'another account'],
  ])('is blocked by the settings %j', async (settings, advice) => {
    expect(await run(settings)).toEqual({ isReady: false, levels: ['BLOCKER'], text: expect.stringContaining(advice) })
  })

  test.each([
    ['the root user', () => aws.sts.resolves({ Account: ACCOUNT, Arn: 'arn:aws:iam::1:root' }), 'root user'],
    ['only an address', () => knows({ 'club@plumes.test': true }), 'verified the address club@plumes.test'],
    ['a low rate', () => sends({ SendQuota: { MaxSendRate: 5 } }), 'at 4 a second, not at the 10'],
    ['the dearer mail plan', () => sends({ PricingAttributes: { CurrentPlan: 'ESSENTIALS' } }), '--plan NONE'],
    ['paused mail', () => sends({ SendingEnabled: false }), 'paused'],
    ['little concurrency', () => aws.lambda.resolves({ AccountLimit: { ConcurrentExecutions: 10 } }), 'L-B99A9384'],
  ])('with %s is warned', async (_, arrange, advice) => {
    arrange()
    expect(await run()).toEqual({ isReady: true, levels: ['warning'], text: expect.stringContaining(advice) })
  })

  test('whose user pool sends as a deleted identity is told to deploy', async () => {
    const cognito = mockClient(CognitoIdentityProviderClient)
    onTestFinished(() => cognito.restore())
    const Outputs = [{ OutputKey: 'UserPoolId', OutputValue: 'eu-west-3_a' }]
    aws.stacks.on(DescribeStacksCommand).resolves({ Stacks: [{ StackStatus: 'UPDATE_COMPLETE', Outputs }] })
    const sendsAs = (name) =>
      cognito.resolves({
        UserPool: { EmailConfiguration: { SourceArn: `arn:aws:ses:eu-west-3:${ACCOUNT}:identity/${name}` } },
      })

    sendsAs('club@plumes.test')
    const text = expect.stringMatching(/still sends as club@plumes.test.*volant deploy/s)
    expect(await run()).toEqual({ isReady: true, levels: ['warning'], text })
    sendsAs('plumes.test')
    expect((await run()).levels).toEqual([])
  })

  test('in the sandbox is warned, and again if its first admin can get no mail', async () => {
    sends({ ProductionAccessEnabled: false })
    expect((await run({ adminEmail: 'bureau@plumes.test' })).levels).toEqual(['warning'])
    const { isReady, text, levels } = await run()
    expect([isReady, levels]).toEqual([true, ['warning', 'warning']])
    expect(text).toContain('--email-identity bureau@ailleurs.test')
  })

  describe('whose deployment has failed', () => {
    const CLOUDFRONT =
      'Resource handler returned message: "Access denied for operation \'AWS::CloudFront::Distribution: Your account must be verified before you can add new CloudFront resources."'
    const MEMORY = "'MemorySize' value failed to satisfy constraint: Member must have value less than or equal to 512"
    const ofStack = (ResourceStatus) => ({ StackId: 's', PhysicalResourceId: 's', ResourceStatus })
    const failed = (LogicalResourceId, ResourceStatusReason, more) => ({
      StackId: 's',
      LogicalResourceId,
      ResourceStatus: 'CREATE_FAILED',
      ResourceStatusReason,
      ...more,
    })
    /** Newest first, two to a page, after an earlier deployment that failed otherwise. */
    function eventsOf(name, ...last) {
      const events = [ofStack('CREATE_FAILED'), ...last, ofStack('UPDATE_IN_PROGRESS'), failed('Earlier', 'Forgotten')]
      aws.stacks.on(DescribeStackEventsCommand, { StackName: name }).callsFake(async ({ NextToken = 0 }) => ({
        StackEvents: events.slice(NextToken, NextToken + 2),
        NextToken: NextToken + 2 < events.length ? NextToken + 2 : undefined,
      }))
    }

    test("is told of CloudFront's and Lambda's refusals, once each, and may try again", async () => {
      stackIs('CREATE_FAILED')
      const cancelled = failed('Table', 'Resource creation cancelled')
      eventsOf('Volant', cancelled, failed('Site', CLOUDFRONT), failed('A', MEMORY), failed('B', MEMORY))

      const { text, levels } = await run({}, explainFailure)
      expect(levels).toHaveLength(3)
      expect(text).toMatch(/--no-rollback.*Set lambdaMemory to 512.*Account and billing/s)
      expect(await run({ lambdaMemory: 512 })).toMatchObject({ isReady: true, text: expect.stringContaining('fits') })
    })

    test("is given a nested stack's own cause", async () => {
      stackIs('UPDATE_ROLLBACK_COMPLETE')
      const nested = { ResourceType: 'AWS::CloudFormation::Stack', PhysicalResourceId: 'routes' }
      eventsOf('Volant', failed('Routes', 'Embedded stack was not successfully updated', nested))
      eventsOf('routes', failed('GetMe', 'Something new'))
      const { text, levels } = await run({}, explainFailure)
      expect([levels.length, text]).toEqual([2, expect.stringContaining('GetMe failed: Something new')])
    })

    test('is told to pass over the setup, if the old release has refused to go back', async () => {
      stackIs('UPDATE_ROLLBACK_FAILED')
      eventsOf('Volant', failed('SetupClub1EC7B778', 'The data is in format 2'), failed('Site', 'Rate exceeded'))
      expect((await run()).text).toContain('--stack-name Volant --resources-to-skip SetupClub1EC7B778')
    })

    test('is blocked until a failed rollback is finished, even if its events cannot be read', async () => {
      stackIs('UPDATE_ROLLBACK_FAILED')
      aws.stacks.on(DescribeStackEventsCommand).rejects(failure('AccessDenied'))
      expect(await run()).toEqual({
        isReady: false,
        levels: ['BLOCKER', 'unknown'],
        text: expect.stringContaining('continue-update-rollback'),
      })
    })
  })
})
