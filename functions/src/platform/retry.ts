import pRetry from 'p-retry'
import { busy, isNamed } from './errors'

const BACK_OFF = {
  minTimeout: 15,
  factor: 3,
  maxTimeout: 1000,
  randomize: true,
  retries: Infinity,
  maxRetryTime: 20_000,
}

/** Tries again, with growing random pauses, for as long as `retryable` says that the obstacle may pass. */
export async function retry<Result>(
  retryable: (error: unknown) => boolean,
  attempt: () => Promise<Result>,
): Promise<Result> {
  try {
    return await pRetry(attempt, { ...BACK_OFF, shouldRetry: ({ error }) => retryable(error) })
  } catch (error) {
    throw retryable(error) ? busy() : error
  }
}

class Unprocessed extends Error {}

/** DynamoDB may do only part of a batch: `send` gives what is left of it. */
export const untilProcessed = <Request>(
  left: Request[],
  send: (left: Request[]) => Promise<Request[]>,
): Promise<void> =>
  retry(
    (error) => error instanceof Unprocessed,
    async () => {
      left = await send(left)
      if (left.length > 0) throw new Unprocessed()
    },
  )

export const isThrottling = (error: unknown): boolean =>
  isNamed(
    error,
    'ProvisionedThroughputExceededException',
    'RequestLimitExceeded',
    'ThrottlingException',
    'TooManyRequestsException',
  )

const isPassing = (error: unknown): boolean =>
  isThrottling(error) ||
  isNamed(error, 'InternalServerError', 'ServiceUnavailable', 'TimeoutError') ||
  (error as NodeJS.ErrnoException).code === 'ECONNRESET'

/** Outlasts the SDK's three tries, for a write that notes what cannot be undone, such as a mail that has left. */
export const doggedly = <Result>(write: () => Promise<Result>): Promise<Result> => retry(isPassing, write)
