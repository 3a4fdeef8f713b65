import iconv from 'iconv-lite'
import { chardet } from 'jschardet'

/** What French spreadsheets and banks write. Given more, the detector takes short French files for Czech, Macintosh or MS-DOS. */
const ENCODINGS = ['utf-8', 'utf-16', 'cp1252']

/** The one place where a file's bytes become text: with no byte order mark, and `\n` for every line end. */
export function decodeText(bytes: Uint8Array, encodings = ENCODINGS): { text: string; encoding: string } {
  // The whole file is read, since its only accent may be on the last line. A picture has no encoding.
  const found = chardet.detect(bytes, { includeEncodings: encodings, maxBytes: bytes.length + 1 }).encoding ?? 'utf-8'
  return { text: iconv.decode(bytes, found).replace(/\r\r\n|\r\n?/g, '\n'), encoding: found.replace('utf', 'UTF') }
}
