import { once } from 'node:events'
import { mkdirSync, readdirSync, rmSync, statSync } from 'node:fs'
import { request as forward, type IncomingMessage } from 'node:http'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { LOCAL, LOCAL_CREDENTIALS } from '../environment'
import { listen, LOOPBACK, readAll, type Service } from '../http'
import { checkPresigned, checkUpload, type S3Refusal } from './s3-policy'

const S3rver = createRequire(import.meta.url)('@20minutes/s3rver')

export interface S3Faults {
  /** Says whether to answer a request with 503. */
  isDown?: (method: string, path: string) => boolean
}

export interface S3 extends Service {
  faults: S3Faults
}

const OUTAGE: S3Refusal = { status: 503, code: 'ServiceUnavailable' }

/** s3rver empties an object's side files before it fills them, and cannot read one that `kill -9` has left empty. */
function dropCutFiles(folder: string): void {
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const path = join(folder, name)
    if (/\._S3rver_(metadata\.json|object\.md5)$/.test(name) && statSync(path).size === 0) rmSync(path)
  }
}

async function refusal(
  { method = 'GET', headers }: IncomingMessage,
  url: URL,
  body: Buffer,
): Promise<S3Refusal | undefined> {
  const type = headers['content-type'] ?? ''
  if (method === 'POST' && type.startsWith('multipart/form-data')) {
    const form = await new Response(new Uint8Array(body), { headers: { 'content-type': type } })
      .formData()
      .catch(() => undefined)
    return form ? checkUpload(form, url.pathname.split('/')[1] ?? '') : { status: 400, code: 'MalformedPOSTRequest' }
  }
  const fromSdk = headers.authorization?.includes(`Credential=${LOCAL_CREDENTIALS.accessKeyId}/`)
  return fromSdk ? undefined : checkPresigned(method, url)
}

/** S3: s3rver behind a front that makes its buckets private and enforces POST policies. */
export async function startS3(folder: string): Promise<S3> {
  mkdirSync(folder, { recursive: true })
  dropCutFiles(folder)
  const faults: S3Faults = {}
  const s3rver = new S3rver({
    address: LOOPBACK,
    port: 0,
    silent: true,
    directory: folder,
    vhostBuckets: false,
    configureBuckets: [LOCAL.filesBucket, LOCAL.webBucket, LOCAL.backupBucket].map((name) => ({ name })),
  })
  const { port } = await s3rver.run()

  // S3 replaces an object at once. s3rver writes it in place, under the eyes of whoever is reading it.
  const busy = new Map<string, Promise<unknown>>()
  function inTurn<Result>(object: string, work: () => Promise<Result>): Promise<Result> {
    const result = (busy.get(object) ?? Promise.resolve()).then(work)
    const over: Promise<unknown> = result
      .catch(() => undefined)
      .then(() => busy.get(object) === over && busy.delete(object))
    busy.set(object, over)
    return result
  }

  const front = await listen(async (request, response) => {
    if (request.method === 'POST' || request.method === 'GET') response.setHeader('access-control-allow-origin', '*')
    const body = (await readAll(request)) ?? Buffer.alloc(0)
    const url = new URL(`http://${request.headers.host}${request.url}`)
    const refused = faults.isDown?.(request.method ?? 'GET', url.pathname) ? OUTAGE : await refusal(request, url, body)
    if (refused)
      return response
        .writeHead(refused.status, { 'content-type': 'application/xml' })
        .end(`<Error><Code>${refused.code}</Code></Error>`)

    // s3rver miscalculates the SDK's signature on several calls; unsigned, it lets them through.
    const { authorization, expect, ...headers } = request.headers
    const path = authorization ? request.url : url.pathname
    const disposition = url.searchParams.get('response-content-disposition')
    if (disposition) response.setHeader('content-disposition', disposition)
    const { answer, content } = await inTurn(url.pathname, async () => {
      const sent = forward({ host: LOOPBACK, port, method: request.method, path, headers, agent: false }).end(body)
      const [answer] = (await once(sent, 'response')) as [IncomingMessage]
      return { answer, content: await readAll(answer) }
    })
    response.writeHead(answer.statusCode ?? 502, answer.headers).end(content)
  })

  const close = async (): Promise<void> => {
    await front.close()
    s3rver.httpServer.closeAllConnections()
    await s3rver.close()
  }
  return { url: front.url, faults, close }
}
