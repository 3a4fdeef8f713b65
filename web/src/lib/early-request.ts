// A request that `loader.ts` makes while the app downloads, and whose reply the app then takes.

/** A page of the member list, with room for the relatives that it names. */
export const FIRST_ROWS = 40

interface Early {
  url: string
  headers: Record<string, string>
  response: Promise<Response>
}

const page = globalThis as { earlyRequest?: Early }
const PATIENCE_MS = 12_000

export function askEarly(url: string, headers: Record<string, string>): void {
  page.earlyRequest = { url, headers, response: fetch(url, { headers, signal: AbortSignal.timeout(PATIENCE_MS) }) }
  setTimeout(() => delete page.earlyRequest, PATIENCE_MS)
  page.earlyRequest.response.catch(() => delete page.earlyRequest)
}

/** Once, and only for the very same request. */
export function takeEarly(url: string, headers: Record<string, string>): Promise<Response> | undefined {
  const early = page.earlyRequest
  if (early?.url !== url || JSON.stringify(early.headers) !== JSON.stringify(headers)) return undefined
  delete page.earlyRequest
  return early.response
}
