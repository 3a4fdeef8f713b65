import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test, vi } from 'vitest'
import { put, transact } from '#platform/writes'
import { testClub } from '#testing/vitest'
import { readRecord, RECORD_VARIABLE } from '../permissions/record'
import { running } from './lambda'

const folder = mkdtempSync(join(tmpdir(), 'volant-calls-'))
afterAll(() => rmSync(folder, { recursive: true }))
vi.stubEnv(RECORD_VARIABLE, folder)
const club = await testClub()

const recorded = (name) =>
  readRecord(folder).flatMap(({ by, variable, action, resource }) =>
    by === name ? (variable ?? `${action} ${resource}`) : [],
  )

test('a POST policy, a presigned URL and a variable are recorded under their function', async () => {
  const { fields } = await club.admin.call('POST /api/uploads', { body: { purpose: 'image' } })
  await club.visitor.send('GET /api/public/images/{id}', { params: { id: 'fil_1' } })

  expect(recorded('pages')).toEqual(
    expect.arrayContaining([
      `s3:PutObject arn:aws:s3:::\${FILES_BUCKET}/${fields.key}`,
      's3:GetObject arn:aws:s3:::${FILES_BUCKET}/images/fil_1',
      'FILES_BUCKET',
    ]),
  )
})

test('a call that AWS would deny is recorded, for the check of permissions to find', async () => {
  await running.run('triggers', () => transact([put({ pk: 'A', sk: 'B', entity: 'test' })]))

  expect(recorded('triggers')).toContainEqual(expect.stringMatching(/^dynamodb:PutItem /))
})
