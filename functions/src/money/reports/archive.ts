import { conflict, notFound } from '#platform/errors'
import { readFile, signedUrl, writeFile } from '#platform/files'
import { newId } from '#platform/ids'
import { enqueue } from '#platform/outbox'
import { tryTransact, type Write } from '#platform/writes'
import type { Archive } from '#shared/money/reports/exports'
import { receiptsOf, type Receipt } from './receipts'
import { fileStem, type Report } from './report'
import { advance, findArchive, insertExport } from './store'
import { writeZip } from './zip'

// The ZIP of receipts is a job: its list is frozen when it starts, and each task packs one volume of it.

/** What one task can pack well within the worker's time. */
const VOLUME = { bytes: 500 * 1024 * 1024, receipts: 1000 }

const listKey = (id: string): `exports/${string}` => `exports/${id}/list`
const volumeKey = (id: string, volume: number): `exports/${string}` => `exports/${id}/zip-${volume}`

function inVolumes(receipts: Receipt[]): Receipt[][] {
  const volumes: Receipt[][] = []
  let bytes = 0
  for (const receipt of receipts) {
    const last = volumes.at(-1)
    const fits = last && last.length < VOLUME.receipts && bytes + receipt.size <= VOLUME.bytes
    if (fits) last.push(receipt)
    else volumes.push([receipt])
    bytes = (fits ? bytes : 0) + receipt.size
  }
  return volumes
}

export async function startArchive(report: Report): Promise<[Write[], Archive]> {
  const receipts = receiptsOf(report)
  if (receipts.length === 0) throw conflict('no_receipts', "Aucune écriture de cette période n'a de justificatif.")
  const id = newId('exp')
  const volumes = inVolumes(receipts)
  await writeFile(listKey(id), JSON.stringify(volumes), 'application/json')

  const stem = fileStem('justificatifs', report)
  const filenames = volumes.map((_, index) => (volumes.length > 1 ? `${stem}_${index + 1}.zip` : `${stem}.zip`))
  const record = { id, periodId: report.period.id, filenames, done: 0, total: receipts.length }
  const writes = [insertExport(record, report.madeAt), enqueue({ kind: 'pack-receipts', archiveId: id, volume: 0 })]
  return [writes, { ...record, files: [] }]
}

export async function packVolume(archiveId: string, volume: number): Promise<void> {
  const volumes = JSON.parse(String(await readFile(listKey(archiveId)))) as Receipt[][]
  const receipts = volumes[volume] ?? []
  const before = volumes.slice(0, volume).flat().length
  await writeZip(volumeKey(archiveId, volume), receipts, (done) => tryTransact([advance(archiveId, before + done)]))
  const next = volumes[volume + 1] ? [enqueue({ kind: 'pack-receipts', archiveId, volume: volume + 1 })] : []
  await tryTransact([advance(archiveId, before + receipts.length), ...next])
}

export async function viewArchive(id: string): Promise<Archive> {
  const record = await findArchive(id)
  if (!record) throw notFound('Cet export a expiré. Veuillez le relancer.')
  const ready = record.done === record.total ? record.filenames : []
  const files = ready.map(async (filename, volume) => ({
    filename,
    url: await signedUrl(volumeKey(id, volume), { filename }),
  }))
  return { ...record, files: await Promise.all(files) }
}
