import { once } from 'node:events'
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'

export const LOOPBACK = '127.0.0.1'

export interface Service {
  url: string
  close: () => Promise<void>
}

export type Respond = (request: IncomingMessage, response: ServerResponse) => Promise<unknown>

export function asService(server: Server): Service & { port: number } {
  // Clients hang up first; otherwise one could send on a socket just as it closes.
  server.keepAliveTimeout = 0
  const { port } = server.address() as AddressInfo
  return {
    port,
    url: `http://${LOOPBACK}:${port}`,
    close: async () => {
      const closed = once(server.close(), 'close')
      server.closeAllConnections()
      await closed
    },
  }
}

/** Listens on the loopback only, on a free port unless one is given. */
export async function listen(respond: Respond, port = 0): Promise<Service & { port: number }> {
  const server = createServer((request, response) => {
    respond(request, response).catch((error: unknown) => {
      if (!request.socket.destroyed) console.error(error)
      if (response.headersSent) response.destroy()
      else sendJson(response, 500, { message: 'Internal Server Error' })
    })
  })
  await once(server.listen({ host: LOOPBACK, port, backlog: 2048 }), 'listening')
  return asService(server)
}

/** The whole body, or nothing if it passes `limit` bytes. */
export async function readAll(request: IncomingMessage, limit = Infinity): Promise<Buffer | undefined> {
  const parts: Buffer[] = []
  let size = 0
  for await (const part of request as AsyncIterable<Buffer>) {
    size += part.length
    if (size <= limit) parts.push(part)
  }
  return size <= limit ? Buffer.concat(parts) : undefined
}

export function sendJson(response: ServerResponse, status: number, body: unknown, type = 'application/json'): void {
  response.writeHead(status, { 'content-type': type }).end(JSON.stringify(body))
}
