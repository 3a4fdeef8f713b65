/** What taking accents off leaves unsolved. */
const SPELLINGS: [RegExp, string][] = [
  [/œ/g, 'oe'],
  [/Œ/g, 'OE'],
  [/æ/g, 'ae'],
  [/Æ/g, 'AE'],
  [/[ßẞ]/g, 'ss'],
  [/ø/g, 'o'],
  [/Ø/g, 'O'],
  [/ł/g, 'l'],
  [/Ł/g, 'L'],
  [/[đð]/g, 'd'],
  [/[ĐÐ]/g, 'D'],
  [/ı/g, 'i'],
  [/[’‘`"«»]/g, "'"],
  [/[‐‑–—_]/g, '-'],
  [/&/g, '+'],
  [/€/g, 'EUR'],
]

/** In the characters that every SEPA bank takes. The ISO schemas allow more, so a valid file could still be refused. */
export function sepaText(text: string, max: number): string {
  const unaccented = text.normalize('NFKD').replace(/\p{M}/gu, '')
  return SPELLINGS.reduce((spelt, [letter, plain]) => spelt.replace(letter, plain), unaccented)
    .replace(/[^a-zA-Z0-9/?:().,'+-]+/g, ' ')
    .trim()
    .slice(0, max)
    .trimEnd()
}
