import { createServer as createHttpServer } from 'node:http'
import { join } from 'node:path'
import { createServer } from 'vite'
import { ROOT } from '../build/paths'
import { asService, LOOPBACK, type Respond } from './http'

/** Serves the SPA from its sources, reloading on change. */
export async function serveSources(): Promise<Respond> {
  const socket = createHttpServer()
  await new Promise<void>((resolve) => socket.listen(0, LOOPBACK, resolve))
  const vite = await createServer({
    root: join(ROOT, 'web'),
    // The default loader writes a temporary file, which would restart the watcher.
    configLoader: 'runner',
    server: { middlewareMode: true, hmr: { server: socket, host: LOOPBACK, clientPort: asService(socket).port } },
  })
  return async (request, response) => {
    // Hot reloading needs inline scripts.
    response.removeHeader('content-security-policy')
    vite.middlewares(request, response)
  }
}
