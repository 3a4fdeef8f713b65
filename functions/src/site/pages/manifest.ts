import { PATHS } from '#shared/platform/paths'
import type { Settings } from '#shared/platform/settings'

/** What makes the site an app on a phone's home screen, under the club's name. */
export const manifest = ({ name }: Settings): string =>
  JSON.stringify({
    id: '/',
    name,
    lang: 'fr',
    start_url: PATHS.dashboard,
    scope: '/',
    display: 'standalone',
    theme_color: '#0a2f27',
    background_color: '#0a2f27',
    icons: ['any', 'maskable'].flatMap((purpose) =>
      [192, 512].map((size) => ({ src: `/icon-${size}.png`, sizes: `${size}x${size}`, type: 'image/png', purpose })),
    ),
    shortcuts: [{ name: 'Calendrier', url: PATHS.calendar }],
  })
