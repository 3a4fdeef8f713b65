import { BlobReader, BlobWriter, TextReader, ZipWriter } from '@zip.js/zip.js/lib/zip-core-native.js'
import type { DataReceipt } from '#shared/money/claims/claims'
import type { DataSection } from '#shared/office/privacy/privacy'
import { escapeHtml, formatDateTime } from '#shared/platform/format'
import { api } from '../../../lib/api'
import { Problem } from '../../../lib/errors'

interface Person {
  id: string
  name: string
  sections: Record<string, DataSection['rows']>
}

const STYLE =
  'body{background:#fff;color:#12241e;font:16px/1.5 system-ui,sans-serif;margin:1rem auto;padding:0 1rem;max-width:60rem}div{overflow-x:auto}' +
  'table{border-collapse:collapse}th,td{border:1px solid #ccc;padding:.25rem .5rem;text-align:left;vertical-align:top}' +
  'th{background:#eef3ea}h2{margin-top:2.5rem;border-bottom:2px solid #0c6b52}'

const cell = (tag: string, value: unknown): string => `<${tag}>${escapeHtml(String(value ?? ''))}</${tag}>`

/** A lone row reads better down the page. */
function toTable(rows: DataSection['rows']): string {
  const headings = [...new Set(rows.flatMap((row) => Object.keys(row)))]
  const lines =
    rows.length === 1
      ? headings.map((heading) => [cell('th', heading), cell('td', rows[0]?.[heading])])
      : [
          headings.map((heading) => cell('th', heading)),
          ...rows.map((row) => headings.map((heading) => cell('td', row[heading]))),
        ]
  return `<div><table>${lines.map((line) => `<tr>${line.join('')}</tr>`).join('\n')}</table></div>`
}

const toPage = (club: string, now: Date, people: Person[]): string =>
  [
    `<!doctype html><html lang="fr"><meta charset="utf-8"><meta name="viewport" content="width=device-width">`,
    `<title>Mes données</title><style>${STYLE}</style>`,
    cell('h1', `Mes données – ${club}`),
    cell('p', `Copie du ${formatDateTime(now)}. Le fichier donnees.json dit la même chose, pour un logiciel.`),
    ...people.flatMap(({ name, sections }) => [
      cell('h2', name),
      ...Object.entries(sections).map(([title, rows]) => cell('h3', title) + toTable(rows)),
    ]),
  ].join('\n')

async function readAll(): Promise<{ people: Person[]; receipts: DataReceipt[] }> {
  const people = new Map<string, Person>()
  const receipts: DataReceipt[] = []
  let cursor: string | undefined
  do {
    const page = await api('GET /api/me/data', { query: { cursor } })
    for (const { memberId: id, name, title, rows } of page.items) {
      const sections = people.get(id)?.sections ?? {}
      people.set(id, { id, name, sections: { ...sections, [title]: [...(sections[title] ?? []), ...rows] } })
    }
    receipts.push(...page.receipts)
    cursor = page.cursor
  } while (cursor)
  return { people: [...people.values()], receipts }
}

async function readReceipt({ claimId, filename }: DataReceipt): Promise<Blob> {
  const { url } = await api('GET /api/claims/{id}/receipt', { params: { id: claimId } })
  const response = await fetch(url).catch(() => undefined)
  if (!response?.ok)
    throw new Problem('download_failed', `Le justificatif ${filename} n'a pas pu être téléchargé. Veuillez réessayer.`)
  return response.blob()
}

/** Made in the browser: no reply has to hold it, and the club is left with no copy to erase. */
export async function makeArchive(club: string, now: Date): Promise<Blob> {
  const { people, receipts } = await readAll()
  const zip = new ZipWriter(new BlobWriter('application/zip'), { useWebWorkers: false })
  await zip.add('donnees.html', new TextReader(toPage(club, now, people)))
  await zip.add('donnees.json', new TextReader(JSON.stringify({ format: 1, club, madeAt: now, people }, null, 2)))
  for (const receipt of receipts)
    await zip.add(`justificatifs/${receipt.filename}`, new BlobReader(await readReceipt(receipt)), { level: 0 })
  return zip.close()
}
