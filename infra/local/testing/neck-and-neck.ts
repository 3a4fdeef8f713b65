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

/** Holds the first write of a request until `meanwhile` and the outbox have run, and gives the request's answer. */
export async function overtaken<Result>(
  club: TestClub,
  request: () => Promise<Result>,
  meanwhile: () => Promise<unknown>,
): Promise<Result> {
  await club.stream.idle()
  club.dynamo.faults.before = async (operation) => {
    if (!/^(Put|Update|TransactWrite)/.test(operation)) return
    club.clearFaults()
    await meanwhile()
    await club.stream.idle()
  }
  return request()
}
