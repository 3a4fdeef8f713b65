import { readFile } from 'node:fs/promises'
import { extname, join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { ASSETS_FOLDER, CACHE_CONTROL, NAMES_A_FILE } from '../../definitions/site'
import type { Respond } from '../http'

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.xml': 'application/xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
}
const ALREADY_COMPRESSED = ['.png', '.woff2']

/** Plays CloudFront in front of the site's bucket, with the built SPA in `folder`. */
export function servePages(folder: string): Respond {
  return async (request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') return response.writeHead(403).end()
    // URL has already resolved any `..`.
    const { pathname } = new URL(request.url ?? '/', 'http://site')
    const path = NAMES_A_FILE.test(pathname) ? pathname : '/index.html'
    const file = await readFile(join(folder, path)).catch(() => undefined)
    if (!file) return response.writeHead(404).end()

    const compress =
      /\bgzip\b/.test(request.headers['accept-encoding'] ?? '') && !ALREADY_COMPRESSED.includes(extname(path))
    response.writeHead(200, {
      'content-type': TYPES[extname(path)] ?? 'application/octet-stream',
      'cache-control': path.startsWith(`/${ASSETS_FOLDER}/`) ? CACHE_CONTROL.assets : CACHE_CONTROL.pages,
      ...(compress && { 'content-encoding': 'gzip' }),
    })
    response.end(compress ? gzipSync(file) : file)
  }
}
