import { CognitoIdentityProviderClient, DescribeUserPoolCommand } from '@aws-sdk/client-cognito-identity-provider'
import { GetAccountCommand, SESv2Client, type PricingAttributes } from '@aws-sdk/client-sesv2'
import { WORKER_SHARE } from '#server/people/accounts/pace'
import { identitiesOf, isVerified, SES_ATTEMPTS, type Identity } from '#server/system/sender/identities'
import type { Config } from '../../cdk/config'
import { outputOf } from '../deployed'
import { blocker, clientOptions, ok, unchecked, warning, type Finding } from './findings'
import { deployedStack } from './stack'

const sesIn = (region: string): SESv2Client => new SESv2Client({ ...clientOptions(region), maxAttempts: SES_ATTEMPTS })

const verify = (region: string, name?: string): string =>
  `aws sesv2 create-email-identity --region ${region} --email-identity ${name}`

/** The identity that a deployment would now give Cognito. */
export const verifiedSender = async ({ region, senderEmail, senderIdentity }: Config): Promise<string | undefined> =>
  (await identitiesOf(sesIn(region), senderEmail, senderIdentity)).find(isVerified)?.name

/** Cognito keeps the identity of the last deployment, even once SES has lost it. */
async function checkPool(config: Config, identities: Identity[]): Promise<Finding[]> {
  const UserPoolId = outputOf(await deployedStack(config), 'UserPoolId')
  if (!UserPoolId) return []
  const cognito = new CognitoIdentityProviderClient(clientOptions(config.region))
  const { UserPool } = await cognito.send(new DescribeUserPoolCommand({ UserPoolId }))
  const held = UserPool?.EmailConfiguration?.SourceArn?.split(':identity/')[1]
  if (!identities.some((each) => each.name === held && !isVerified(each))) return []
  const text = `Cognito still sends as ${held}, which SES no longer verifies: no code or invitation leaves`
  return [warning(text, 'Run `npx volant deploy`, which gives it the verified identity.')]
}

export async function checkSender(config: Config): Promise<Finding[]> {
  const { region, senderEmail, senderIdentity } = config
  const identities = await identitiesOf(sesIn(region), senderEmail, senderIdentity)
  const domain = identities.find(({ kind }) => kind === 'domain')
  const used = identities.find(isVerified)
  if (used) {
    const text = `Mail leaves from ${senderEmail}: SES has verified the ${used.kind} ${used.name}`
    const unsigned = `Its domain is not verified, so mail may land in spam. Verify a domain of the club's, and send from it.`
    const pool = await checkPool(config, identities).catch((error: unknown) => [unchecked("Cognito's sender", error)])
    return [domain?.state === 'verified' ? ok(text) : warning(text, unsigned), ...pool]
  }

  const waiting = identities.filter(({ state }) => state === 'pending')
  const advice = waiting.map(({ kind, name }) =>
    kind === 'address'
      ? `Follow the link that SES has mailed to ${name}. It lasts a day.`
      : `Publish the three DKIM records of ${name}, and wait. They are in: aws sesv2 get-email-identity --region ${region} --email-identity ${name}`,
  )
  return [
    waiting.length > 0
      ? blocker(`SES has not finished verifying ${waiting.map(({ name }) => name).join(' or ')}`, ...advice)
      : blocker(
          `SES knows neither ${senderEmail} nor ${domain?.name} in ${region}, and Cognito needs one of them`,
          'Verify the domain, in this region, and publish its DKIM records:',
          verify(region, domain?.name),
        ),
  ]
}

/** The sandbox mails only verified addresses, and the first mail is the admin's invitation. */
async function checkFirstAdmin({ region, adminEmail }: Config): Promise<Finding[]> {
  if ((await identitiesOf(sesIn(region), adminEmail)).some(isVerified)) return []
  const advice = ['Verify it, and follow the link that it gets:', verify(region, adminEmail)]
  return [warning(`In the sandbox, ${adminEmail} gets no mail, and so no invitation`, ...advice)]
}

/** The plan is the whole account's, so choosing it is left to the operator. */
function checkPlan(region: string, { CurrentPlan, NextPlan = CurrentPlan }: PricingAttributes = {}): Finding[] {
  if (NextPlan !== 'ESSENTIALS') return []
  return [
    warning(
      "SES bills this account's mail on its Essentials plan, at 0.16 USD a thousand",
      'Volant needs nothing of that plan. Unless something else in the account does, pay 0.10 à la carte:',
      `aws sesv2 put-account-pricing-attributes --region ${region} --plan NONE`,
    ),
  ]
}

export async function checkSending(config: Config): Promise<Finding[]> {
  const { region, mailsPerSecond } = config
  const account = await sesIn(region).send(new GetAccountCommand())
  const { SendingEnabled, ProductionAccessEnabled, SendQuota, PricingAttributes } = account
  if (!SendingEnabled)
    return [warning("SES has paused this account's mail: nobody can sign up", "Answer AWS's case, in the SES console.")]
  if (!ProductionAccessEnabled)
    return [
      warning(
        `SES is in its sandbox in ${region}: it mails only verified addresses, so members cannot sign up`,
        'Ask for production access, in the SES console. The deployment need not wait for the answer.',
      ),
      ...(await checkFirstAdmin(config).catch((error: unknown) => [unchecked("The first admin's address", error)])),
    ]

  const { MaxSendRate = 1, Max24HourSend = 0 } = SendQuota ?? {}
  const text = `SES allows ${MaxSendRate} mails a second, and ${Max24HourSend < 0 ? 'any number' : Max24HourSend} a day`
  const pace = Number((MaxSendRate * WORKER_SHARE).toFixed(1))
  const slower = `Mail will leave at ${pace} a second, not at the ${mailsPerSecond} of mailsPerSecond, to leave room for sign-up codes.`
  return [
    mailsPerSecond <= pace ? ok(text) : warning(text, slower, 'To go faster, ask for more in the SES console.'),
    ...checkPlan(region, PricingAttributes),
  ]
}
