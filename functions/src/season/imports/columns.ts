import { fold } from '#shared/platform/format'
import { IMPORT_FIELD_NAMES, type ImportField } from '#shared/season/imports/import-fields'
import type { ImportLayout } from '#shared/season/imports/imports'

export type Columns = (ImportField | null)[]

/** Best first: of two columns that fit a field, the one with the earlier name gets it. */
const HEADERS: Record<ImportField, string> = {
  lastName: 'nom, nom famille, nom usage, last name, surname, family name, name, patronyme, nom naissance',
  firstName: 'prenom, prenoms, prenom usuel, first name, given name, forename',
  fullName: 'nom prenom, nom prenoms, prenom nom, nom complet, full name, identite',
  birthDate:
    'date naissance, naissance, date naiss, ne, nee, ne e, ne nee, ddn, birth date, date birth, dob, birthday, born',
  gender: 'sexe, genre, gender, sex, h f, m f, f h, f m, civilite',
  email: 'email, email 1, email personnel, email principal, email contact',
  phone: 'tel portable, portable, tel mobile, mobile, mobile tel, gsm, tel, tel 1, tel contact, tel fixe, fixe',
  address: 'adresse, adresse postale, adresse 1, rue, address, address 1, address line 1, street, street address',
  postalCode: 'code postal, cp, postal code, postcode, zip, zip code',
  city: 'ville, commune, localite, city, town',
  licenceNumber: 'licence, license, licence ffbad, lic, licence id, license id',
  contact1Name: 'nom contact 1, nom parent 1, parent 1, nom parent, parent, nom mere, mere, parent name',
  contact1Email: 'email contact 1, email parent 1, email parent, email mere, parent email, parent 1 email',
  contact1Phone: 'tel contact 1, tel parent 1, tel parent, portable parent, tel mere, parent tel, parent 1 tel',
  contact2Name: 'nom contact 2, nom parent 2, parent 2, nom pere, pere',
  contact2Email: 'email contact 2, email parent 2, email pere, parent 2 email, email 2',
  contact2Phone: 'tel contact 2, tel parent 2, tel pere, parent 2 tel',
  singles: 'elo simple classement, classement simple, simple, singles, singles ranking',
  doubles: 'elo double classement, classement double, double, doubles, doubles ranking',
  mixed: 'elo mixte classement, classement mixte, mixte, mixed, mixed ranking',
  rankedOn: 'date classement',
  category: 'categorie ffbad',
  season: 'saison, season',
  fileState: 'etat dossier, etat licence, statut licence',
  validated: 'valide, licence validee',
}

const FILLERS =
  /\b(?:de|du|des|d|l|la|le|en|et|of|s|n|no|nr|num|numero|number|adherente?|membre|member|joueur|player|enfant|legal)\b/g

/** `N° de téléphone du responsable légal` gives `telparent`. */
const keyOf = (header: string): string =>
  fold(header.replace(/(?<=[a-z])(?=[A-Z][a-z])/g, ' '))
    .replace(FILLERS, '')
    .replace(/\b(?:adresse +)?(?:e ?mail|mail|courriel|mel)s?(?: address)?\b|adresse electronique/, 'email')
    .replace(/\b(?:telephone|phone)\b/, 'tel')
    .replace(/\b(?:parents|responsable|representant|tuteur|guardian)\b/, 'parent')
    .replaceAll(' ', '')

const KNOWN = new Map(
  IMPORT_FIELD_NAMES.flatMap((field) =>
    HEADERS[field].split(', ').map((name, rank) => [name.replaceAll(' ', ''), { field, rank }] as const),
  ),
)

/** What is in brackets may be the name's end, `Email (parent)`, or a mere hint, `Naissance (JJ/MM/AAAA)`. */
function recognise(header: string): { field: ImportField; rank: number } | undefined {
  if (header.length > 80) return undefined
  return KNOWN.get(keyOf(header)) ?? KNOWN.get(keyOf(header.replace(/\(.*\)|jj.mm.a+/i, '')))
}

export function kindOf(headers: string[]): ImportLayout['kind'] {
  const keys = headers.map(keyOf)
  if (keys.includes('elosimpleclassement')) return 'poona-competitors'
  return ['saison', 'licence', 'etatdossier'].every((key) => keys.includes(key)) ? 'poona-members' : 'list'
}

/** By name alone, each field once. */
export function matchColumns(headers: string[]): Columns {
  const found = headers.map(recognise)
  const columns = found.map((mine, index) => {
    const isBeaten = found.some(
      (other, at) =>
        mine && other?.field === mine.field && (other.rank < mine.rank || (other.rank === mine.rank && at < index)),
    )
    return mine && !isBeaten ? mine.field : null
  })
  // Elsewhere a category is the club's own. Poona gives the ranking's date next to it, under no header.
  const category = kindOf(headers) === 'poona-competitors' ? headers.map(keyOf).indexOf('categorie') : -1
  if (category >= 0) columns[category] = 'category'
  if (category >= 0 && headers[category + 1] === '') columns[category + 1] = 'rankedOn'
  return columns
}

export const givesNames = (columns: Columns): boolean =>
  columns.includes('fullName') || (columns.includes('firstName') && columns.includes('lastName'))

export const countKnown = (cells: string[]): number =>
  new Set(cells.flatMap((cell) => recognise(cell)?.field ?? [])).size
