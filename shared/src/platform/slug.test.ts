import fc from 'fast-check'
import { expect, test } from 'vitest'
import { slugify } from './format'

test.each([
  ["  Le CŒUR à l'ouvrage ! ", 'le-coeur-a-l-ouvrage'],
  ['Été 2026 : 1er tournoi — ex æquo', 'ete-2026-1er-tournoi-ex-aequo'],
  ['Straßburg', 'strassburg'],
  ['🏸 !!!', 'article'],
])('%s gives %s', (title, slug) => expect(slugify(title)).toBe(slug))

test('any title gives a slug that a path can hold, and that is its own slug', () => {
  const property = fc.property(fc.string({ unit: 'grapheme', maxLength: 160, size: 'max' }), (title) => {
    const slug = slugify(title)
    expect(slug).toMatch(/^(?=.{1,80}$)[a-z0-9]+(-[a-z0-9]+)*$/)
    expect(slugify(slug)).toBe(slug)
  })
  fc.assert(property, { seed: 1 })
})
