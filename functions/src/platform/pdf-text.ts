import type { Content } from 'pdfmake/interfaces'

const roboto = (style: string): string => `pdfmake/fonts/Roboto/Roboto-${style}.ttf`

/** Regular, bold, italic and bold italic. The build copies them beside each bundle that prints. */
export const PDF_FONTS = {
  Roboto: ['Regular', 'Medium', 'Italic', 'MediumItalic'].map(roboto),
  DejaVu: Array<string>(4).fill('dejavu-fonts-ttf/ttf/DejaVuSans.ttf'),
}

/** Roboto has most Latin, Greek and Cyrillic letters. DejaVu prints the other words: Sami, Armenian, Georgian. */
const BEYOND_ROBOTO = /[^\s!-~¡-ſȘ-țΆ-ώЀ-ҁҊ-ӿẀ-ẅẠ-ỹ–—‘’“”•…€−]/u

/** Roboto has no narrow no-break space, which `Intl` writes in French amounts, no invisible mark and no emoji. */
function mend(text: string): string {
  return text
    .normalize('NFC')
    .replaceAll('\u202f', '\u00a0')
    .replace(/(?![©®™])\p{Extended_Pictographic}|\p{Emoji_Modifier}|\p{Variation_Selector}|\p{Cf}/gu, '')
}

function withFonts(text: string): Content {
  if (!BEYOND_ROBOTO.test(text)) return text
  return { text: text.split(/(\s+)/).map((word) => (BEYOND_ROBOTO.test(word) ? { text: word, font: 'DejaVu' } : word)) }
}

const HOLDS_TEXT = new Set(['text', 'stack', 'columns', 'ul', 'ol', 'table', 'body'])

function copy(node: unknown): unknown {
  if (typeof node === 'string') return withFonts(mend(node))
  if (Array.isArray(node)) return node.map(copy)
  if (typeof node !== 'object' || node === null) return node
  return Object.fromEntries(
    Object.entries(node).map(([name, value]) => [
      name,
      HOLDS_TEXT.has(name) ? copy(value) : Array.isArray(value) ? [...value] : value,
    ]),
  )
}

/** A copy, since pdfmake writes into what it lays out, in which each character has a glyph. */
export const printable = (content: Content): Content => copy(content) as Content
