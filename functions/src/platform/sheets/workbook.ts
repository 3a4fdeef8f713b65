import { Refusal } from '../errors'
import { zip } from '../zip'
import { MAX_BYTES, tooLarge, unreadable, type SheetFile, type Tab } from './model'
import { readOds } from './ods'
import { readXlsx } from './xlsx'

const MAX_PARTS = 2000

/** Gives a workbook's XML by name. The library refuses a part that outgrows the size that it declares. */
async function unpack(bytes: Uint8Array): Promise<Map<string, string>> {
  // Some programs write headers that disagree on details.
  const entries = await new zip.ZipReader(new zip.Uint8ArrayReader(bytes), { strictness: 'tolerant' }).getEntries()
  if (entries.length > MAX_PARTS) throw tooLarge('Une fois décompressé, le fichier')
  const parts = new Map<string, string>()
  let size = 0
  for (const entry of entries) {
    if (entry.directory || !/\.(xml|rels)$/.test(entry.filename)) continue
    size += entry.uncompressedSize
    if (size > MAX_BYTES) throw tooLarge('Une fois décompressé, le fichier')
    parts.set(entry.filename, await entry.getData(new zip.TextWriter()))
  }
  return parts
}

async function readTabs(parts: Map<string, string>): Promise<[SheetFile['format'], Tab[]]> {
  if (parts.has('xl/workbook.xml')) return ['xlsx', await readXlsx(parts)]
  if (parts.get('META-INF/manifest.xml')?.includes('encryption-data'))
    throw unreadable('Ce classeur est protégé. Enregistrez-le sans mot de passe.')
  const content = parts.get('content.xml')
  if (content?.includes(':spreadsheet>')) return ['ods', readOds(content)]
  throw unreadable("Ce fichier n'est pas un classeur. Enregistrez-le au format XLSX, ODS ou CSV.")
}

/** Hidden tabs are left out: they hold an old season, or the lists behind a menu. */
export async function readWorkbook(bytes: Uint8Array): Promise<SheetFile> {
  const [format, tabs] = await unpack(bytes)
    .then(readTabs)
    .catch((error: unknown) => {
      if (error instanceof Refusal) throw error
      if ((error as Error).message === zip.ERR_INVALID_UNCOMPRESSED_SIZE)
        throw unreadable("Une fois décompressé, ce classeur n'a pas la taille qu'il annonce. Enregistrez-le à nouveau.")
      throw unreadable('Ce classeur est abîmé ou incomplet. Enregistrez-le à nouveau.')
    })
  const filled = tabs.filter(({ rows }) => rows.length > 0)
  const tables = filled.filter(({ isHidden }) => !isHidden)
  if (filled[0] && tables.length === 0)
    throw unreadable(`L'onglet « ${filled[0].name} » est masqué, et ceux qui sont visibles sont vides. Affichez-le.`)
  return { format, tables }
}
