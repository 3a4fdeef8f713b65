import { afterAll, afterEach } from 'vitest'
import { openClub, type TestClub } from './club'

/** One club for a test file: `const club = await testClub()`. */
export async function testClub(options?: Parameters<typeof openClub>[0]): Promise<TestClub> {
  const club = await openClub(options)
  afterEach(club.clearFaults)
  afterAll(club.close)
  return club
}
