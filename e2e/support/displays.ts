/** One theme each, so that axe checks the contrast of both on every screen. */
export const DISPLAYS = {
  phone: { viewport: { width: 360, height: 740 }, colorScheme: 'dark' },
  desktop: { viewport: { width: 1280, height: 800 }, colorScheme: 'light' },
} as const
