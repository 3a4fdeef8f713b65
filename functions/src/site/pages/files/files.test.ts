import { expect, test } from 'vitest'
import { png, upload } from '#local/files'
import { testClub } from '#testing/vitest'
import { changeSettings } from '../settings/fixtures'

const club = await testClub()
const { admin } = club
const setLogo = (logoUploadId) => changeSettings(admin, { logoUploadId })

test('an accepted image is served to anyone under its real type, and other settings stay', async () => {
  await changeSettings(admin, { email: 'Bureau@example.org' })
  await setLogo(await upload(admin, 'image', png()))

  const { logoId, email } = await club.visitor.call('GET /api/public/club')
  const response = await fetch(`${club.url}/api/public/images/${logoId}`)

  expect([email, response.headers.get('content-type')]).toEqual(['bureau@example.org', 'image/png'])
  expect(Buffer.from(await response.arrayBuffer())).toEqual(png())
})

test('a file is judged by its bytes and its real size', async () => {
  await expect(setLogo(await upload(admin, 'image', '<svg onload="x"/>'))).rejects.toThrow(
    "n'est pas au format JPEG ou PNG",
  )
  const heavy = Buffer.concat([png(), Buffer.alloc(5 * 1024 * 1024)])
  await expect(upload(admin, 'image', heavy)).rejects.toThrow('EntityTooLarge')
  await expect(setLogo(await upload(admin, 'receipt', heavy))).rejects.toThrow('trop volumineux')
})

test("nobody attaches someone else's upload, and only admins send images", async () => {
  const member = await club.person()
  await expect(setLogo(await upload(member, 'receipt', png()))).rejects.toThrow("n'a pas été reçu")
  await expect(upload(member, 'image', png())).rejects.toThrow('403')
})
