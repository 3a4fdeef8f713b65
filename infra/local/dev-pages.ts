import { createServer as createHttpServer } from 'node:http'
import { join } from 'node:path'
import { createServer, type Plugin } from 'vite'
import { env } from '#core/env'
import { getSettings } from '#core/settings'
import { renderPage } from '../../functions/src/site/pages'
import { ROOT } from '../build/paths'
import { asService, LOOPBACK, type Respond } from './http'

/** Fills the template at each request, as a deployment does once. */
const fillTemplate: Plugin = {
  name: 'fill-template',
  transformIndexHtml: async (html, { originalUrl }) =>
    renderPage(html, await getSettings(), env('SITE_URL'), originalUrl === '/' ? 'home' : 'app'),
}

/** Serves the SPA from its sources, reloading on change. */
export async function serveSources(): Promise<Respond> {
  const socket = createHttpServer()
  await new Promise<void>((resolve) => socket.listen(0, LOOPBACK, resolve))
  const vite = await createServer({
    root: join(ROOT, 'web'),
    // The default loader writes a temporary file, which would restart the watcher.
    configLoader: 'runner',
    plugins: [fillTemplate],
    server: { middlewareMode: true, hmr: { server: socket, host: LOOPBACK, clientPort: asService(socket).port } },
  })
  return async (request, response) => {
    // Hot reloading needs inline scripts.
    response.removeHeader('content-security-policy')
    vite.middlewares(request, response)
  }
}
