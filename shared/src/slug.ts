import { fold } from './format'

const MAX_LENGTH = 80

/** `Le cœur à l'ouvrage !` gives `le-coeur-a-l-ouvrage`. */
export function slugify(title: string): string {
  const words = fold(title)
    .toLowerCase()
    .replaceAll('ß', 'ss')
    .replace(/[^a-z0-9]+/g, '-')
  return words.slice(0, MAX_LENGTH).replace(/^-|-$/g, '') || 'article'
}
