import type { Acting } from '#people/public'
import { conflict, notFound } from '#platform/errors'
import { writeFile } from '#platform/files'
import { newId } from '#platform/ids'
import { enqueue } from '#platform/outbox'
import { readUpload } from '#platform/uploads'
import { optimistically, type Write } from '#platform/writes'
import type { FecInput, FecPreview } from '#shared/money/accounting/fec'
import { formatDate } from '#shared/platform/format'
import { sum } from '#shared/platform/money'
import type { Ledger, PeriodRecord } from '../model'
import { createPeriod, openPeriod } from '../periods'
import { getEntries, insertPeriod, listEntries, openLedger, replacePeriod, reshape, trackImport } from '../store'
import { toRecords } from './entries'
import { applyMapping, choicesOf, proposeMapping } from './mapping'
import { readFec } from './read'
import { isMatched, planKey } from './tasks'
import { periodFor, toYear, type FecYear } from './year'

type Source = Omit<FecInput, 'mapping'>

const readYear = async ({ uploadId }: Source, { caller }: Acting): Promise<FecYear> =>
  toYear(readFec(await readUpload(caller, uploadId)))

const accountsIn = (ledger: Ledger, { opening, entries }: FecYear): FecPreview['accounts'] =>
  proposeMapping(ledger, [...opening, ...entries.flat()])

/** An empty period for the file, which `isNew` if it is yet to be stored. */
async function findRoom(ledger: Ledger, year: FecYear, filename: string): Promise<[PeriodRecord, isNew: boolean]> {
  const found = periodFor(ledger, year, filename)
  if (!('id' in found)) return [createPeriod(ledger, found)[1], true]
  const period = openPeriod(ledger, found.id)
  if (period.fecImport)
    throw conflict(
      'period_has_entries',
      `« ${period.fecImport.filename} » a déjà été importé dans « ${period.name} ». Annulez d'abord cet import.`,
    )
  if ((await listEntries(period)).items.length > 0)
    throw conflict(
      'period_has_entries',
      `La période « ${period.name} » contient déjà des écritures ou des soldes de départ. Un FEC s'importe dans une période vide, pour ne rien compter deux fois.`,
    )
  return [period, false]
}

export async function previewFec(source: Source, acting: Acting): Promise<FecPreview> {
  const [year, ledger] = await Promise.all([readYear(source, acting), openLedger(acting.now)])
  const [period, isNew] = await findRoom(ledger, year, source.filename)
  const accounts = accountsIn(ledger, year)
  const balance = (side: string): number => sum(accounts.map((each) => (each.group === side ? each.balanceCents : 0)))
  return {
    period: { ...period, id: isNew ? undefined : period.id },
    entryCount: year.entries.length + Math.sign(year.opening.length),
    incomeCents: 0 - balance('income'),
    expenseCents: balance('expense'),
    notes: year.notes,
    accounts,
    choices: choicesOf(ledger),
  }
}

/** Everything is decided here, and stored as a file of entries that the worker only has to write. */
export async function importFec(input: FecInput, acting: Acting): Promise<PeriodRecord> {
  const { now, commit } = acting
  const year = await readYear(input, acting)
  return optimistically(async () => {
    const ledger = await openLedger(now)
    const [empty, isNew] = await findRoom(ledger, year, input.filename)
    const mapped = applyMapping(ledger, accountsIn(ledger, year), input.mapping)
    const entries = toRecords(year, mapped, empty.id, now)
    const fecImport = { id: newId('fec'), filename: input.filename, total: entries.length, done: 0, isUndoing: false }
    await writeFile(planKey(fecImport.id), JSON.stringify(entries), 'application/json')

    const period = { ...empty, fecImport, version: isNew ? empty.version : empty.version + 1 }
    const claim = isNew ? insertPeriod(period) : replacePeriod(empty, { fecImport })
    return commit([claim, reshape(ledger), ...mapped.writes, enqueue({ kind: 'move-fec', id: fecImport.id })], period)
  })
}

export async function undoImport(ledger: Ledger, id: string): Promise<Write[]> {
  const found = ledger.periods.find(({ fecImport }) => fecImport?.id === id)
  if (!found?.fecImport) throw notFound("Cet import n'existe pas, ou a déjà été annulé.")
  const period = openPeriod(ledger, found.id)
  const matched = (await getEntries(period)).find((entry) => entry.imported && isMatched(entry))
  if (matched)
    throw conflict(
      'entry_matched',
      `« ${matched.description} », du ${formatDate(matched.date)}, est rapprochée d'une ligne de relevé. Annulez d'abord ce rapprochement dans les relevés bancaires.`,
    )
  return [trackImport(period, { ...found.fecImport, isUndoing: true }), enqueue({ kind: 'move-fec', id })]
}
