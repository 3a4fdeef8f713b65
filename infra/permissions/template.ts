// Reads each function's policy and environment out of a CloudFormation template, as if it were deployed.
import type { Statement } from './iam'

export interface Template {
  Resources: Record<string, { Type: string; Properties?: object }>
}

export interface Deployed {
  policy: Statement[]
  environment: Record<string, string>
  /** What the function learns from its events: a trigger is told its pool. */
  fromEvents: Record<string, string>
}

export const PSEUDO_PARAMETERS: Record<string, string> = {
  'AWS::Partition': 'aws',
  'AWS::AccountId': '111122223333',
  'AWS::StackId': 'arn:aws:cloudformation:region:111122223333:stack/Volant/0a1b2c3d',
}

/** A resource is named after its logical id. */
function attribute(type: string | undefined, id: string, name: string, region: string): string {
  const arn = (service: string, kind: string): string =>
    `arn:aws:${service}:${region}:${PSEUDO_PARAMETERS['AWS::AccountId']}:${kind}/${id}`
  const arns: Record<string, string> = {
    'AWS::DynamoDB::Table': arn('dynamodb', 'table'),
    'AWS::Cognito::UserPool': arn('cognito-idp', 'userpool'),
    'AWS::S3::Bucket': `arn:aws:s3:::${id}`,
  }
  return (name === 'Arn' && arns[type ?? '']) || `${id}.${name}`
}

function resolver({ Resources }: Template, region: string): (value: unknown) => unknown {
  const intrinsics: Record<string, (argument: never) => unknown> = {
    Ref: (id: string) => (id === 'AWS::Region' ? region : (PSEUDO_PARAMETERS[id] ?? id)),
    'Fn::GetAtt': ([id, name]: [string, string]) => attribute(Resources[id]?.Type, id, name, region),
    'Fn::Join': ([separator, parts]: [string, string[]]) => parts.join(separator),
    'Fn::Split': ([separator, text]: [string, string]) => text.split(separator),
    'Fn::Select': ([index, list]: [number, unknown[]]) => list[index],
  }
  return function resolve(value: unknown): unknown {
    if (Array.isArray(value)) return value.map(resolve)
    if (typeof value !== 'object' || value === null) return value
    const entries = Object.entries(value).map(([key, inner]) => [key, resolve(inner)] as const)
    const [name = '', argument] = entries[0] ?? []
    return intrinsics[name]?.(argument as never) ?? Object.fromEntries(entries)
  }
}

interface WithPolicy {
  PolicyDocument: { Statement: Statement[] }
}

interface Properties {
  'Lambda::Function': { Description?: string; Role: string; Environment?: { Variables: Record<string, string> } }
  'IAM::Role': { Policies?: WithPolicy[]; ManagedPolicyArns?: string[] }
  'IAM::Policy': WithPolicy & { Roles?: string[] }
  'IAM::ManagedPolicy': WithPolicy & { Roles?: string[] }
  'Cognito::UserPool': { LambdaConfig?: Record<string, string> }
}

/** By name, the functions whose description is `Volant: name`. */
export function deployedFunctions(template: Template, region: string): Record<string, Deployed> {
  const resolve = resolver(template, region)
  const all = <Type extends keyof Properties>(type: Type): (Properties[Type] & { id: string })[] =>
    Object.entries(template.Resources)
      .filter(([, { Type }]) => Type === `AWS::${type}`)
      .map(([id, { Properties = {} }]) => ({ ...(resolve(Properties) as Properties[Type]), id }))
  const [roles, pools] = [all('IAM::Role'), all('Cognito::UserPool')]
  const policies = [...all('IAM::Policy'), ...all('IAM::ManagedPolicy')]

  const deployed: Record<string, Deployed> = {}
  for (const { id, Description = '', Role, Environment } of all('Lambda::Function')) {
    const name = /^Volant: (\w+)$/.exec(Description)?.[1]
    if (!name) continue
    const role = roles.find((each) => `${each.id}.Arn` === Role)
    if (!role || role.ManagedPolicyArns) throw new Error(`The template does not hold all the rights of ${name}`)
    const pool = pools.find(({ LambdaConfig = {} }) => Object.values(LambdaConfig).includes(`${id}.Arn`))
    deployed[name] = {
      policy: [...(role.Policies ?? []), ...policies.filter(({ Roles }) => Roles?.includes(role.id))].flatMap(
        ({ PolicyDocument }) => PolicyDocument.Statement,
      ),
      environment: Environment?.Variables ?? {},
      fromEvents: pool ? { USER_POOL_ID: pool.id } : {},
    }
  }
  return deployed
}
