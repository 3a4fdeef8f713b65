import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { DynamoDBClient, ListTablesCommand } from '@aws-sdk/client-dynamodb'
import {
  CopyObjectCommand,
  DeleteObjectsCommand,
  GetObjectCommand,
  ListObjectsV2Command,
  S3Client,
} from '@aws-sdk/client-s3'
import { createPresignedPost } from '@aws-sdk/s3-presigned-post'
import { getSignedUrl } from '@aws-sdk/s3-request-presigner'
import { describe, expect, onTestFinished, test } from 'vitest'
import { signedUrl } from '#platform/files'
import { get, queryAll } from '#platform/table'
import { put, transact } from '#platform/writes'
import { testClub } from '#testing/vitest'
import { ROOT } from '../../build/paths'
import { LOCAL } from '../environment'
import { startDynamo } from './dynamo'

const club = await testClub()
const item = (pk, more) => ({ pk, sk: 'TEST', entity: 'test', ...more })

describe('the table', () => {
  test('of the conformance tests is made at the endpoint that they are given, then dropped', async () => {
    const second = await startDynamo(undefined, () => undefined)
    onTestFinished(second.close)
    const tables = new Set()
    second.faults.before = (_, { TableName }) => TableName && tables.add(TableName)

    const env = { ...process.env, CONFORMANCE_ENDPOINT: second.url }
    await promisify(execFile)('npx', ['vitest', 'run', 'infra/local/stand-ins/conformance.test.ts'], { cwd: ROOT, env })

    expect([...tables]).toEqual([expect.stringMatching(/^volant-conformance-/)])
    const { TableNames } = await new DynamoDBClient({ endpoint: second.url }).send(new ListTablesCommand())
    expect(TableNames).toEqual([LOCAL.table])
  })

  test('lets its indexes lag on request, then catch up in order', async () => {
    const listed = async () => (await queryAll({ index: 'gsi4', pk: 'LAG' })).map(({ gsi4sk }) => gsi4sk)
    const move = (gsi4sk) => transact([put(item('A', { gsi4pk: 'LAG', gsi4sk }))])
    await move('first')
    club.dynamo.faults.indexLagMs = Infinity
    await move('second')
    await move('third')

    expect([(await get({ pk: 'A', sk: 'TEST' })).gsi4sk, await listed()]).toEqual(['third', ['first']])
    club.clearFaults()
    expect(await listed()).toEqual(['third'])
  })
})

describe('the bucket', () => {
  const s3 = new S3Client({})
  const Bucket = LOCAL.filesBucket

  async function upload(Key, size, changes = {}) {
    const { url, fields } = await createPresignedPost(s3, {
      Bucket,
      Key,
      Conditions: [['content-length-range', 1, 100]],
    })
    const body = new FormData()
    for (const [name, value] of Object.entries({ ...fields, ...changes })) body.set(name, value)
    body.set('file', new Blob(['x'.repeat(size)]))
    return (await fetch(url, { method: 'POST', body })).status
  }

  test('holds an upload to its policy', async () => {
    expect(await upload('uploads/a', 100)).toBe(204)
    expect(await upload('uploads/a', 101)).toBe(400)
    for (const change of [{ key: 'other' }, { acl: 'public-read' }, { 'X-Amz-Signature': '0' }])
      expect(await upload('uploads/a', 1, change)).toBe(403)
  })

  test('gives a file only through a signed URL', async () => {
    await upload('uploads/b', 3)
    const signed = await getSignedUrl(s3, new GetObjectCommand({ Bucket, Key: 'uploads/b' }))

    expect(await (await fetch(signed)).text()).toBe('xxx')
    expect((await fetch(signed.replace('uploads/b', 'uploads/a'))).status).toBe(403)
    expect((await fetch(`${club.s3.url}/${Bucket}/uploads/b`)).status).toBe(403)
  })

  test('names a download as asked, accents included, until the URL expires', async () => {
    await upload('uploads/d', 3)
    const { headers } = await fetch(await signedUrl('uploads/d', { filename: "l'été (1).pdf" }))
    const signingDate = new Date(Date.now() - 3_600_000)
    const expired = await getSignedUrl(s3, new GetObjectCommand({ Bucket, Key: 'uploads/d' }), { signingDate })

    expect(headers.get('content-disposition')).toContain("filename*=UTF-8''l%27%C3%A9t%C3%A9%20%281%29.pdf")
    expect((await fetch(expired)).status).toBe(403)
  })

  test('copies, lists and deletes for the SDK', async () => {
    const kept = async () =>
      (await s3.send(new ListObjectsV2Command({ Bucket, Prefix: 'kept/' }))).Contents?.map(({ Key }) => Key)
    await upload('uploads/c', 3)

    await s3.send(new CopyObjectCommand({ Bucket, CopySource: `${Bucket}/uploads/c`, Key: 'kept/c' }))
    expect(await kept()).toEqual(['kept/c'])
    await s3.send(new DeleteObjectsCommand({ Bucket, Delete: { Objects: [{ Key: 'kept/c' }] } }))
    expect(await kept()).toBeUndefined()
  })
})
