import { mkdirSync } from 'node:fs'
import { request as forward, type IncomingMessage } from 'node:http'
import { createRequire } from 'node:module'
import { LOCAL, LOCAL_CREDENTIALS } from '../environment'
import { listen, LOOPBACK, readAll, type Service } from '../http'
import { checkUpload, DENIED, type S3Refusal } from './s3-policy'

const S3rver = createRequire(import.meta.url)('@20minutes/s3rver')

async function refusal({ method, headers, url = '' }: IncomingMessage, body: Buffer): Promise<S3Refusal | undefined> {
  const type = headers['content-type'] ?? ''
  if (method === 'POST' && type.startsWith('multipart/form-data')) {
    const form = await new Response(new Uint8Array(body), { headers: { 'content-type': type } })
      .formData()
      .catch(() => undefined)
    return form ? checkUpload(form, url.split('/')[1] ?? '') : { status: 400, code: 'MalformedPOSTRequest' }
  }
  const fromSdk = headers.authorization?.includes(`Credential=${LOCAL_CREDENTIALS.accessKeyId}/`)
  // s3rver checks a presigned URL itself.
  const presigned = new URL(url, 'http://s3').searchParams.has('X-Amz-Algorithm')
  return fromSdk || presigned ? undefined : DENIED
}

/** S3: s3rver behind a front that makes its buckets private and enforces POST policies. */
export async function startS3(folder: string): Promise<Service> {
  mkdirSync(folder, { recursive: true })
  const s3rver = new S3rver({
    address: LOOPBACK,
    port: 0,
    silent: true,
    directory: folder,
    vhostBuckets: false,
    configureBuckets: [{ name: LOCAL.filesBucket }, { name: LOCAL.webBucket }],
  })
  const { port } = await s3rver.run()

  const front = await listen(async (request, response) => {
    if (request.method === 'POST') response.setHeader('access-control-allow-origin', '*')
    const body = (await readAll(request)) ?? Buffer.alloc(0)
    const refused = await refusal(request, body)
    if (refused)
      return response
        .writeHead(refused.status, { 'content-type': 'application/xml' })
        .end(`<Error><Code>${refused.code}</Code></Error>`)

    // s3rver miscalculates the SDK's signature on list, copy and multi-delete; unsigned, it lets them through.
    const { authorization, expect, ...headers } = request.headers
    forward({ host: LOOPBACK, port, method: request.method, path: request.url, headers, agent: false }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
    )
      .on('error', () => response.destroy())
      .end(body)
  })

  const close = async (): Promise<void> => {
    await front.close()
    s3rver.httpServer.closeAllConnections()
    await s3rver.close()
  }
  return { url: front.url, close }
}
