import { createHash, createHmac } from 'node:crypto'
import { LOCAL_CREDENTIALS } from '../environment'

export interface S3Refusal {
  status: number
  code: string
}

type PolicyCondition =
  Record<string, string> | ['eq' | 'starts-with', string, string] | ['content-length-range', number, number]

const BAD_SIGNATURE: S3Refusal = { status: 403, code: 'SignatureDoesNotMatch' }
const DENIED: S3Refusal = { status: 403, code: 'AccessDenied' }
const NEED_NO_CONDITION = ['file', 'policy', 'x-amz-signature']

function sign(credential: string, policy: string): string {
  let key: Buffer = Buffer.from(`AWS4${LOCAL_CREDENTIALS.secretAccessKey}`)
  for (const part of [...credential.split('/').slice(1), policy]) key = createHmac('sha256', key).update(part).digest()
  return key.toString('hex')
}

/** Holds a browser's upload to its signed POST policy, which s3rver does not read. */
export function checkUpload(form: FormData, bucket: string): S3Refusal | undefined {
  const fields = new Map([...form].map(([name, value]) => [name.toLowerCase(), value])).set('bucket', bucket)
  const text = (name: string): string => String(fields.get(name) ?? '')
  const file = fields.get('file')
  if (!(file instanceof Blob) || [...form.keys()].at(-1) !== 'file') return { status: 400, code: 'InvalidArgument' }
  if (sign(text('x-amz-credential'), text('policy')) !== text('x-amz-signature')) return BAD_SIGNATURE

  const policy: { expiration: string; conditions: PolicyCondition[] } = JSON.parse(
    Buffer.from(text('policy'), 'base64').toString(),
  )
  if (new Date(policy.expiration) < new Date()) return DENIED

  const covered = new Set(NEED_NO_CONDITION)
  for (const given of policy.conditions) {
    const [operator, left, right] = Array.isArray(given) ? given : ['eq', ...Object.entries(given).flat()]
    if (operator === 'content-length-range') {
      if (file.size < Number(left)) return { status: 400, code: 'EntityTooSmall' }
      if (file.size > Number(right)) return { status: 400, code: 'EntityTooLarge' }
      continue
    }
    const name = String(left).replace(/^\$/, '').toLowerCase()
    if (operator === 'eq' ? text(name) !== right : !text(name).startsWith(String(right))) return DENIED
    covered.add(name)
  }
  return [...fields.keys()].every((name) => covered.has(name)) ? undefined : DENIED
}

const encode = (text: string): string =>
  encodeURIComponent(text).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`)

/** Checks a presigned URL. s3rver's own check fails on a file name with accents. */
export function checkPresigned(method: string, { host, pathname, searchParams }: URL): S3Refusal | undefined {
  const { 'X-Amz-Signature': signature, ...signed } = Object.fromEntries(searchParams)
  const { 'X-Amz-Credential': credential = '', 'X-Amz-Date': date = '', 'X-Amz-Expires': seconds } = signed
  const signedAt = Date.parse(date.replace(/^(....)(..)(..T..)(..)/, '$1-$2-$3:$4:'))
  if (!(Date.now() < signedAt + Number(seconds) * 1000)) return DENIED

  const query = Object.keys(signed)
    .sort()
    .map((name) => `${encode(name)}=${encode(signed[name] ?? '')}`)
  const request = [method, pathname, query.join('&'), `host:${host}`, '', 'host', 'UNSIGNED-PAYLOAD'].join('\n')
  const scope = credential.slice(credential.indexOf('/') + 1)
  const text = ['AWS4-HMAC-SHA256', date, scope, createHash('sha256').update(request).digest('hex')].join('\n')
  return sign(credential, text) === signature ? undefined : BAD_SIGNATURE
}
