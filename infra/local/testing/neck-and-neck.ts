import type { TestClub } from './club'

/** Lets no write through until each request has sent one, so that all were decided on the same state. */
export async function neckAndNeck<Result>(
  club: TestClub,
  holdMs: number,
  requests: (() => Promise<Result>)[],
): Promise<Result[]> {
  // The worker's writes would be counted among the runners'.
  await club.stream.idle()
  let arrived = 0
  let release: (value?: unknown) => void
  const everyoneIn = new Promise((resolve) => (release = resolve))
  club.dynamo.faults.holdMs = holdMs
  club.dynamo.faults.before = async (operation) => {
    if (operation !== 'TransactWriteItems') return
    if (++arrived >= requests.length) release()
    await everyoneIn
  }
  return Promise.all(requests.map((request) => request())).finally(club.clearFaults)
}
