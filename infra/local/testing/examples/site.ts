import type { Examples } from './example'

export const examples: Examples = {
  'GET /api/public/home': () => ({}),
  'GET /api/home': () => ({}),
  'GET /api/public/articles-sitemap': () => ({}),
}
