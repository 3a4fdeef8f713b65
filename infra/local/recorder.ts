import type { Variable } from '#core/env'
import { s3 } from '#core/files'
import { ssm } from '#core/parameters'
import { dynamo } from '#core/table'
import { cognito } from '../../functions/src/accounts/logins'
import { ses } from '../../functions/src/worker/mailer'
import { translators, type Translate } from '../permissions/calls'
import { record, RECORD_VARIABLE } from '../permissions/record'
import { beforeEachCall } from './intercept'
import { replies, running } from './lambda'

/** A POST policy is signed without a request: it shows only in the reply that hands it out. */
function signedPosts(reply: unknown): { Bucket?: string; Key?: string }[] {
  const body = String((reply as { body?: unknown } | null)?.body)
  return [...body.matchAll(/"Policy":"([\w+/=]+)"/g)].map(([, policy = '']) => {
    const { bucket, key } = Object.assign({}, ...JSON.parse(Buffer.from(policy, 'base64').toString()).conditions)
    return { Bucket: bucket, Key: key }
  })
}

/** Notes each AWS call and each variable of each function, for `infra/permissions` to check against the template. */
export function recordCalls(variables: Record<Variable, string>): void {
  if (!process.env[RECORD_VARIABLE]) return
  const environment = process.env
  const { table, buckets, pool, mail, parameters } = translators((value = '', ...names) => {
    const name = names.find((each) => environment[each] === value)
    return name ? `\${${name}}` : value
  })
  const watch = (client: Parameters<typeof beforeEachCall>[0], translate: Translate<never>): void =>
    beforeEachCall(client, 'record', (by, operation, input) => {
      for (const call of translate(operation, input as never)) record({ by, ...call })
    })
  watch(dynamo(), table)
  watch(s3(), buckets)
  watch(cognito(), pool)
  watch(ses(), mail)
  watch(ssm(), parameters)

  replies.on('reply', (by, reply) => {
    for (const call of signedPosts(reply).flatMap((post) => buckets('PutObject', post as never)))
      record({ by, ...call })
  })

  process.env = new Proxy(environment, {
    get(target, variable: string) {
      const by = Object.hasOwn(variables, variable) && running.getStore()
      if (by) record({ by, variable })
      return target[variable]
    },
    // Node's environment takes assignments only.
    set: (target, variable, value) => Reflect.set(target, variable, value),
  })
}
