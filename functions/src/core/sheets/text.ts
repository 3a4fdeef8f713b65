import { isUtf8 } from 'node:buffer'
import iconv from 'iconv-lite'

export interface Decoded {
  text: string
  encoding: string
}

/** Excel's "CSV", what some banks send, and Excel's "CSV (Macintosh)" and "CSV (MS-DOS)". The first wins a tie. */
export const SINGLE_BYTE = ['Windows-1252', 'ISO-8859-15', 'Macintosh', 'CP850']
const SAMPLE_BYTES = 65_536

function encodingOf(bytes: Buffer): string {
  const [first, second] = bytes
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'UTF-16LE'
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'UTF-16BE'
  if (isUtf8(bytes)) return 'UTF-8'
  const sample = bytes.subarray(0, SAMPLE_BYTES)
  const frenchness = (encoding: string): number => iconv.decode(sample, encoding).match(/é|œ[a-z]/g)?.length ?? 0
  return SINGLE_BYTE.reduce((best, other) => (frenchness(other) > frenchness(best) ? other : best))
}

/** With no byte order mark, and `\n` for every line end. Node 20's own decoder gets `€` and `œ` wrong. */
export function decodeText(bytes: Uint8Array): Decoded {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength)
  const encoding = encodingOf(buffer)
  return { text: iconv.decode(buffer, encoding).replace(/\r\r\n|\r\n?/g, '\n'), encoding }
}
