import { allows, applies, listOf, type Statement } from './iam'
import type { Call, Entry } from './record'
import { deployedFunctions, PSEUDO_PARAMETERS, type Deployed, type Template } from './template'

const LEADING_KEYS = 'dynamodb:LeadingKeys'

/** Every other action must be seen in use, and so must all of Cognito's. */
const READS = /^(dynamodb:(Get|BatchGet|Query|Scan|ConditionCheck|Describe|List)|(s3|ses|sqs|ssm):(Get|List))\w*$/

/** Lambda itself writes a function's logs, and queues the stream records that it skips. */
const BY_LAMBDA = ['logs:CreateLogStream', 'logs:PutLogEvents', 'sqs:SendMessage']

/** The call as this function would make it on AWS. A variable that it lacks stays, and is denied. */
function asDeployed({ action, resource, context = {} }: Call, deployed: Deployed, region: string): Call {
  const values: Record<string, string> = {
    ...PSEUDO_PARAMETERS,
    'AWS::Region': region,
    ...deployed.fromEvents,
    ...deployed.environment,
  }
  const fill = (text: string): string => text.replace(/\$\{([\w:]+)\}/g, (whole, name: string) => values[name] ?? whole)
  const keys = Object.entries(context).map(([key, list]) => [key, list.map(fill)])
  return { action, resource: fill(resource), context: Object.fromEntries(keys) }
}

function callsOf(name: string, entries: Entry[], deployed: Deployed, region: string): Call[] {
  return entries.flatMap((entry) => (entry.by === name && 'action' in entry ? asDeployed(entry, deployed, region) : []))
}

/** One line for each call that AWS would deny, and for each variable that a function reads and is not given. */
export function denials(template: Template, region: string, entries: Entry[]): string[] {
  const functions = deployedFunctions(template, region)
  return [...new Set(entries.map(({ by }) => by))].flatMap((name) => {
    const deployed = functions[name]
    if (!deployed) return `${name} is not in the template`
    const unset = entries.flatMap((entry) =>
      entry.by === name && 'variable' in entry && !deployed.environment[entry.variable] ? entry.variable : [],
    )
    const denied = callsOf(name, entries, deployed, region).filter((call) => !allows(deployed.policy, call))
    return [
      ...unset.map((variable) => `${name} reads ${variable}, which it is not given`),
      ...denied.map(({ action, resource, context = {} }) =>
        [name, 'would be denied', action, 'on', resource, ...Object.values(context).flat()].join(' '),
      ),
    ]
  })
}

/** A statement's write rights, each with a name: every action on every resource, and every pattern of keys. */
function writeRights(statement: Statement): [string, Statement][] {
  const actions = listOf(statement.Action).filter((action) => !READS.test(action) && !BY_LAMBDA.includes(action))
  if (statement.Effect === 'Deny' || actions.length === 0) return []
  const patterns = listOf(statement.Condition?.['ForAllValues:StringLike']?.[LEADING_KEYS] ?? [])
  return [
    ...actions.flatMap((Action) =>
      listOf(statement.Resource).map((Resource): [string, Statement] => [
        `${Action} on ${Resource}`,
        { ...statement, Action, Resource },
      ]),
    ),
    ...patterns.map((pattern): [string, Statement] => [
      `writing ${pattern}`,
      { ...statement, Action: actions, Condition: { StringLike: { [LEADING_KEYS]: pattern } } },
    ]),
  ]
}

/** One line for each write right that no call needs. A wildcard among the actions is never needed whole. */
export function unusedRights(template: Template, region: string, entries: Entry[]): string[] {
  return Object.entries(deployedFunctions(template, region)).flatMap(([name, deployed]) => {
    const calls = callsOf(name, entries, deployed, region)
    return deployed.policy
      .flatMap(writeRights)
      .filter(([, right]) => /[*?]/.test(String(right.Action)) || !calls.some((call) => applies(right, call)))
      .map(([right]) => `${name} has a right that no test uses: ${right}`)
  })
}
