import { createElement } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'
import { expect, test } from 'vitest'
import { Markdown } from './markdown'

const html = (content) =>
  renderToStaticMarkup(createElement(Markdown, { content, photos: { fil_1: '/salle' } })).replace(
    /^.*?<div class="markdown">|<\/div>$/g,
    '',
  )

test.each([
  ['Un\nDeux\n\n\nTrois', '<p>Un</p><p>Deux</p><p>Trois</p>'],
  ['Liste :\n- **a**\n- b\nSuite', '<p>Liste :</p><ul><li><strong>a</strong></li><li>b</li></ul><p>Suite</p>'],
  ['# Titre\n3. trois', '<h2>Titre</h2><ol start="3"><li>trois</li></ol>'],
  ['<script>a && b</script>\n*c*', '<p>&lt;script&gt;a &amp;&amp; b&lt;/script&gt;</p><p><em>c</em></p>'],
  ['<img src=x onerror=alert(1)>', '<p>&lt;img src=x onerror=alert(1)&gt;</p>'],
  ['[ici](/teams)', '<p><a href="/teams" rel="noreferrer">ici</a></p>'],
  ['[ici](www.example.org)', '<p><a href="https://www.example.org" rel="noreferrer">ici</a></p>'],
  ['a@example.org', '<p><a href="mailto:a@example.org" rel="noreferrer">a@example.org</a></p>'],
  ['![Salle](photo:fil_1)', '<p><img src="/salle" alt="Salle" loading="lazy"/></p>'],
])('%j is rendered', (content, expected) => expect(html(content)).toBe(expected))

test.each([
  'javascript:alert(1)',
  'JaVaScRiPt:alert(1)',
  '<java\tscript:a>',
  'data:text/html,a',
  '//example.org',
  'photo:constructor',
])('%j makes neither a link nor an image', (address) =>
  expect(html(`[a](${address}) ![b](${address})\n[c][d]\n[d]: ${address}`)).not.toMatch(/<a |<img/),
)

test("another site's image is offered, not fetched", () => {
  expect(html('![Podium](https://example.org/p.jpg)')).toMatch(/^(?!.*<img).*Podium.*<button.*example\.org/)
})

test('a page of nested marks still shows its text', () => {
  expect(html(`${'>'.repeat(10_000)} fin`)).toContain('fin')
})
