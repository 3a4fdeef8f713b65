import { createHash } from 'node:crypto'
import { PATHS } from '#shared/platform/paths'
import { COLOUR_FILE } from '#shared/site/pages/colour'
import { FIRST_PAINT } from '#shared/site/pages/rendered'
import { PAGES } from '#site/manifest'

export const DEFAULT_REGION = 'eu-west-3'

/** Origins other than the site's own that its pages talk to. */
export interface Origins {
  cognito: string
  files: string
}

export function contentSecurityPolicy({ cognito, files }: Origins): string {
  return [
    "default-src 'self'",
    `script-src 'self' 'sha256-${createHash('sha256').update(FIRST_PAINT).digest('base64')}'`,
    `connect-src 'self' ${cognito} ${files}`,
    // An admin may give a product's picture by its URL.
    `img-src 'self' data: blob: https: ${files}`,
    // The map, once a visitor asks for it.
    'frame-src https://www.openstreetmap.org',
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ')
}

export const HSTS_SECONDS = 2 * 365 * 86_400
export const REFERRER_POLICY = 'strict-origin-when-cross-origin'
export const PERMISSIONS_POLICY = 'geolocation=(), microphone=(), payment=()'

/** A path that names no file belongs to the SPA. So does one that names a page, since the template is never served. */
export const NAMES_A_FILE = /\.(?!html$)[^/.]*$/

/** The object of the site's bucket that answers a path. */
export const objectFor = (path: string): string => (NAMES_A_FILE.test(path) ? path.slice(1) : PAGES.app)

/** CloudFront's patterns for the paths that the `pages` function renders. */
export const RENDERED_PATHS = ['/', PATHS.teams, PATHS.blog, `${PATHS.blog}/*`, `${PATHS.pages}/*`]

/** Where the API has its own `app.html`. */
export const RENDERED_UNDER = '/api/public'

/** When the API answers one of these for a page, the bucket's empty page is given instead, and the SPA says the rest. */
export const FALLBACK_STATUSES = [400, 404, 429, 500, 502, 503, 504]

/** What API Gateway hands to the `pages` function for a page. */
export const pageEvent = (path: string, headers: object = {}): object => ({
  rawPath: `${RENDERED_UNDER}/${PAGES.app}`,
  queryStringParameters: { path },
  headers,
  requestContext: { requestId: 'direct', http: { method: 'GET', sourceIp: '' } },
})

/** Sent every few minutes, so that a visitor seldom meets a cold start. It names no page, and so reads nothing. */
export const WARMING = { minutes: 5, event: pageEvent('/warm') }

/** Files under this folder have a hash in their name. */
export const ASSETS_FOLDER = 'assets'
export const CACHE_CONTROL = { assets: 'public, max-age=31536000, immutable', pages: 'no-cache' }

/** Tells the API that a request came through CloudFront. */
export const ORIGIN_SECRET_HEADER = 'x-origin-secret'

/** The objects of the site's bucket that a function may read and rewrite, as IAM patterns. */
export const SITE_PAGES = ['*.html', COLOUR_FILE, 'manifest.webmanifest', 'robots.txt', 'sitemap.xml']
