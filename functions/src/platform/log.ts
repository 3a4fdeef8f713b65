import { Logger } from '@aws-lambda-powertools/logger'

export const log = new Logger({ serviceName: 'volant' })

/** Logs a failure without its e-mail addresses, which SES and Cognito quote in their messages. */
export function logFailure(message: string, error: unknown, context: Record<string, unknown> = {}): void {
  const detail = error instanceof Error ? (error.stack ?? error.message) : String(error)
  log.error(message, { ...context, detail: detail.replace(/[\w.+'-]+@[\w.-]+/g, '<address>') })
}
