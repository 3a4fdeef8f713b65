import { cleanCell, MAX_ROWS, tooManyRows, type Row } from '#platform/sheets/model'
import { readSheetFile } from '#platform/sheets/read'
import { cut, fold, formatList, parisDate, plural } from '#shared/platform/format'
import { MENDED_FIELDS, NAME_ORDERS } from '#shared/season/imports/import-fields'
import type { ImportChoices, ImportLayout, MendedCells } from '#shared/season/imports/imports'
import { isCancelled, seasonsInFile, type ToldSeasons } from '../licences/from-file'
import { countKnown, givesNames } from './columns'
import type { FeeCells } from './fee-cells'
import { layOut } from './layout'
import { cancelledNumber, licenceWords } from './licences'
import { orderedName, quote, readPerson, type Cells, type Person } from './person'
import { lacksZero } from './places'

/** A row of the file: someone, or why it is left out. */
type Entry = { line: number; name: string; cells?: MendedCells; warnings: string[] } & (
  { person: Person; fee: FeeCells } | { outcome: 'refused' | 'skipped'; causes: string[]; cancelled?: string }
)

export interface MembersFile {
  layout: ImportLayout
  entries: Entry[]
  licenceSeasons?: Map<string, ToldSeasons>
  notes: string[]
  obstacle?: string
}

const FOOTER = /^(?:(?:sous )?tota(?:l|ux)|nombre|nb|effectif|page|edite|exporte?|imprime|genere|source|\d+ [a-z]+s)\b/
const VOID_ORDER = /rembours|annul|refus|echou|abandon|contest|supprim|refund|cancel/
const NUMERIC_DAY = /^(\d\d?)\D(\d\d?)\D\d\d/

const leftOut = (
  { line, name, cells }: Pick<Entry, 'line' | 'name' | 'cells'>,
  outcome: 'refused' | 'skipped',
  ...causes: string[]
): Entry => ({
  line,
  name,
  cells,
  warnings: [],
  outcome,
  causes,
})

const dayAndMonth = (text = ''): [number, number] => {
  const [, day, month] = NUMERIC_DAY.exec(text) ?? []
  return [Number(day), Number(month)]
}

/** One `04/25/2014` may be a slip. Two, and no `25/04/2014`, make an American file, where `03/04/2014` misleads. */
function isMonthFirst(days: (string | undefined)[]): boolean {
  const pairs = days.map((day) => dayAndMonth(day))
  return pairs.filter(([, month]) => month > 12).length > 1 && !pairs.some(([day]) => day > 12)
}

/** With no country, a few postcodes of four digits among those of five are as likely Swiss or Belgian as from Nice. */
function mayBeAbroad(all: Cells[]): boolean {
  const codes = all.flatMap(({ postalCode }) => postalCode || [])
  return !all.some(({ country }) => country) && codes.filter((code) => lacksZero(code)).length <= codes.length / 2
}

function whySkipped(row: Row, cells: Cells, header?: Row): string | undefined {
  if (header?.cells.every((title, index) => title === (row.cells[index] ?? ''))) return 'En-tête répété'
  if (isCancelled(cells.fileState)) return 'Dossier annulé'
  const order = fold(cells.orderState ?? '')
  if (VOID_ORDER.test(order) && !order.includes('partiel'))
    return `Commande non retenue : « ${cut(cells.orderState ?? '', 40)} »`
  if (/^dons?\b/.test(fold(cells.plan ?? '')) && !cells.birthDate) return 'Un don, et non une adhésion'
}

const isFooter = ({ cells }: Row): boolean =>
  FOOTER.test(fold(cells.find(Boolean) ?? '')) && cells.filter((cell) => /\p{L}/u.test(cell)).length === 1

/** Keeps one row per licence and per person: the latest season's, then the first. */
function withoutRepeats(entries: Entry[]): Entry[] {
  const people = entries.filter((entry) => 'person' in entry)
  const seen = new Map<string, (typeof people)[number]>()
  const repeats = new Map<Entry, Entry>()
  for (const entry of people.toSorted((a, b) => (b.person.season ?? 0) - (a.person.season ?? 0))) {
    const { licenceNumber = '', birthDate, season } = entry.person
    const identity = `${orderedName(entry.person)}|${birthDate}`
    const namesake = seen.get(identity)
    const isOther = licenceNumber && namesake?.person.licenceNumber
    const first = seen.get(licenceNumber) ?? (isOther ? undefined : namesake)
    if (!first) {
      seen.set(identity, entry)
      if (licenceNumber) seen.set(licenceNumber, entry)
    } else if (first !== namesake && orderedName(first.person) !== orderedName(entry.person))
      repeats.set(entry, leftOut(entry, 'refused', `La licence ${licenceNumber} est déjà à la ligne ${first.line}`))
    else if (season && season !== first.person.season)
      repeats.set(entry, leftOut(entry, 'skipped', `Une saison plus récente est à la ligne ${first.line}`))
    else repeats.set(entry, leftOut(entry, 'refused', `Doublon de la ligne ${first.line}`))
  }
  return entries.map((entry) => repeats.get(entry) ?? entry)
}

function notesOn({ tab, tabs, columns, nameOrder }: ImportLayout, repairs: Map<string, number>): string[] {
  const list = (names: string[]): string => formatList(names.map((name) => `« ${name} »`))
  const unread = columns.flatMap(({ header, field, samples }, index) =>
    !field && samples.length > 0 ? [header || `colonne ${index + 1}`] : [],
  )
  return [
    ...(tabs.length > 1 ? [`Seul l'onglet « ${tab} » est lu, pas ${list(tabs.filter((name) => name !== tab))}.`] : []),
    ...(unread.length > 0 ? [`Colonnes non importées : ${list(unread)}.`] : []),
    ...(nameOrder ? [`${NAME_ORDERS[nameOrder]} : c'est l'ordre retenu quand les majuscules ne le disent pas.`] : []),
    ...[...repairs].map(([repair, count]) => `${repair} (${plural(count, 'ligne')}).`),
  ]
}

function obstacleIn({ columns }: ImportLayout): string | undefined {
  if (givesNames(columns.map(({ field }) => field))) return undefined
  const has = (wanted: string): boolean => columns.some(({ field }) => field === wanted)
  const missing = has('lastName') ? '« Prénom »' : has('firstName') ? '« Nom »' : '« Nom » ni « Prénom »'
  return `Aucune colonne ${missing} n'a été reconnue. Renommez les en-têtes, ou indiquez ce que contient chaque colonne.`
}

/** The people of a file, each row checked on its own and against the others. It needs no table. */
export async function readMembersFile(bytes: Uint8Array, choices: ImportChoices, now: Date): Promise<MembersFile> {
  const file = await readSheetFile(bytes, (cells) => countKnown(cells) > 1)
  const { layout, header, rows } = layOut(file, choices)
  if (rows.length > MAX_ROWS) throw tooManyRows()
  const obstacle =
    obstacleIn(layout) ?? (rows.length === 0 ? "Le fichier n'a aucune ligne sous ses en-têtes." : undefined)
  if (obstacle) return { layout, entries: [], notes: [], obstacle }

  const used = layout.columns.flatMap(({ field }, index) => (field ? [[field, index] as const] : []))
  const mends = new Map(choices.mends?.map(({ line, cells }) => [line, Object.entries(cells)]))
  const all = rows.map(({ line, cells }): Cells => {
    const named: Record<string, string | undefined> = {}
    for (const [field, index] of used) named[field] = cells[index]
    for (const [field, text] of mends.get(line) ?? []) named[field] = cleanCell(text)
    return named
  })
  const paidMonthFirst = isMonthFirst(all.map(({ paidOn }) => paidOn))
  const isPaidAFlag = all.every(({ paid = '' }) => /^[01]?$/.test(paid))
  const paidAt = layout.columns.findIndex(({ field }) => field === 'paid')
  const doubtsZeros = mayBeAbroad(all)
  const [today, monthFirst, repairs] = [
    parisDate(now),
    isMonthFirst(all.map(({ birthDate }) => birthDate)),
    new Map<string, number>(),
  ]

  const entries = rows.map((row, index): Entry => {
    const cells = all[index] ?? {}
    const typed = [cells.lastName, cells.firstName].filter(Boolean).join(' ') || cells.fullName
    const at = { line: row.line, name: cut(typed ?? row.cells.find(Boolean) ?? '', 80) }
    const skip = whySkipped(row, cells, header)
    if (skip) return { ...leftOut(at, 'skipped', skip), ...cancelledNumber(cells) }

    const { person, cells: split, faults, warnings, repairs: made } = readPerson(cells, layout.nameOrder, today)
    if (faults.length > 0 && isFooter(row)) return leftOut(at, 'skipped', 'Total ou pied de page')
    if (
      header &&
      row.cells.slice(header.cells.length).some((cell, n) => cell && !layout.columns[header.cells.length + n]?.field)
    )
      faults.unshift("La ligne a plus de cellules que l'en-tête : un séparateur de trop a pu décaler ses colonnes")
    const [day, month] = dayAndMonth(cells.birthDate)
    if (monthFirst && month <= 12 && day !== month)
      faults.push(
        `${quote('birthDate', cells.birthDate ?? '')} est ambiguë, car d'autres dates ont le mois en premier : écrivez JJ/MM/AAAA`,
      )
    const shown: MendedCells = {}
    for (const field of MENDED_FIELDS) if (split[field]) shown[field] = cut(split[field], 254)
    if (faults.length > 0) return leftOut({ ...at, cells: shown }, 'refused', ...faults)

    if (doubtsZeros && !person.country && lacksZero(cells.postalCode))
      warnings.push(`Code postal lu ${person.postalCode} : s'il est étranger, ajoutez une colonne « Pays »`)
    for (const repair of made) repairs.set(repair, (repairs.get(repair) ?? 0) + 1)
    const isMerged = row.mergedFrom?.has(paidAt) || rows[index + 1]?.mergedFrom?.has(paidAt)
    // The spread comes last: V8 is many times slower to add fields after one.
    const fee = {
      isMonthFirst: paidMonthFirst,
      isPaidAFlag,
      paidFrom: isMerged ? (row.mergedFrom?.get(paidAt) ?? row.line) : undefined,
      ...cells,
    }
    return { line: row.line, name: `${person.lastName} ${person.firstName}`, cells: shown, person, fee, warnings }
  })
  const licenceSeasons = seasonsInFile(all.map(licenceWords))
  return { layout, entries: withoutRepeats(entries), licenceSeasons, notes: notesOn(layout, repairs) }
}
