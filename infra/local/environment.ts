import { devNull } from 'node:os'
import { DEFAULT_REGION } from '../definitions/site'

/** s3rver knows this one pair; the other stand-ins take any. */
export const LOCAL_CREDENTIALS = { accessKeyId: 'S3RVER', secretAccessKey: 'S3RVER' }

export const LOCAL = {
  table: 'volant',
  filesBucket: 'volant-files',
  webBucket: 'volant-web',
  backupBucket: 'volant-backups',
  parameterPrefix: '/Volant/',
  userPoolId: `${DEFAULT_REGION}_local`,
  userPoolClientId: 'volantweb',
  sender: 'club@example.org',
}

/** Replaces every AWS setting of `env`, so that nothing run with it can reach AWS or use the developer's account. */
export function goOffline(env: NodeJS.ProcessEnv, loopbackUrl: string): void {
  for (const name of Object.keys(env)) if (name.startsWith('AWS_')) Reflect.deleteProperty(env, name)
  Object.assign(env, {
    AWS_ENDPOINT_URL: loopbackUrl,
    AWS_REGION: DEFAULT_REGION,
    AWS_ACCESS_KEY_ID: LOCAL_CREDENTIALS.accessKeyId,
    AWS_SECRET_ACCESS_KEY: LOCAL_CREDENTIALS.secretAccessKey,
    AWS_CONFIG_FILE: devNull,
    AWS_SHARED_CREDENTIALS_FILE: devNull,
    AWS_EC2_METADATA_DISABLED: 'true',
    AWS_REQUEST_CHECKSUM_CALCULATION: 'WHEN_REQUIRED',
    AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
    CDK_DISABLE_CLI_TELEMETRY: 'true',
    CDK_DISABLE_VERSION_CHECK: 'true',
  })
}
