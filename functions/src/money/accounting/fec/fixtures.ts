import type { Client } from '#local/client'
import { upload } from '#local/files'
import type { Period } from '#shared/money/accounting/accounting'
import type { FecInput } from '#shared/money/accounting/fec'
import { formatAmount } from '#shared/platform/money'

/** Each line is an account's number and name, then its amount: a debit is positive. */
export type Written = [journal: string, date: string, label: string, ...lines: [account: string, cents: number][]]

const HEADER =
  'JournalCode JournalLib EcritureNum EcritureDate CompteNum CompteLib CompAuxNum CompAuxLib PieceRef PieceDate EcritureLib Debit Credit EcritureLet DateLet ValidDate Montantdevise Idevise'

export function fecText(entries: Written[]): string {
  const rows = entries.flatMap(([journal, date, label, ...lines], index) =>
    lines.map(([account, cents]) => {
      const [number, ...name] = account.split(' ')
      const day = date.replaceAll('-', '')
      const amounts = [cents, -cents].map((each) => formatAmount(Math.max(each, 0)))
      return [
        journal,
        journal,
        index + 1,
        day,
        number,
        name.join(' '),
        '',
        '',
        `P${index + 1}`,
        day,
        label,
        ...amounts,
        '',
        '',
        day,
        '',
        '',
      ]
    }),
  )
  return [HEADER.split(' '), ...rows].map((cells) => `${cells.join('\t')}\r\n`).join('')
}

/**
 * A small club's season from September of `year`, as an accountant would keep it: income of 5 400 €, expenses of 1 950 €,
 * and at the end 4 750 € in the bank, 2 000 € in savings, 300 € to collect, 150 € to pay and 550 € of equipment.
 */
// prettier-ignore
export const seasonOfEntries = (year: number): Written[] => [
  ['AN', `${year}-09-01`, 'À-nouveaux', ['5121 Compte courant', 1300_00], ['5122 Livret A', 2000_00], ['2154 Matériel sportif', 700_00], ['1068 Réserves', -4000_00]],
  ['BQ', `${year}-09-20`, 'Adhésions de la rentrée', ['5121 Compte courant', 4600_00], ['7561 Adhésions', -4500_00], ['7541 Dons manuels', -100_00]],
  ['AC', `${year}-10-05`, 'Volants, facture 118', ['6068 Volants', 1650_00], ['401 Fournisseurs', -1650_00]],
  ['BQ', `${year}-11-02`, 'Règlement de la facture 118', ['401 Fournisseurs', 1650_00], ['5121 Compte courant', -1650_00]],
  ['BQ', `${year + 1}-02-10`, 'Subvention de Plumeville', ['5121 Compte courant', 500_00], ['741 Subventions', -500_00]],
  ['VE', `${year + 1}-06-15`, 'Animation pour la mairie', ['411 Usagers', 300_00], ['706 Prestations', -300_00]],
  ['AC', `${year + 1}-08-20`, 'Assurance', ['616 Primes d’assurance', 150_00], ['401 Fournisseurs', -150_00]],
  ['OD', `${year + 1}-08-31`, 'Amortissement des poteaux', ['6811 Amortissements', 150_00], ['28154 Amortissements du matériel', -150_00]],
]

export const uploadFec = async (
  treasurer: Client,
  content: string | Buffer,
  filename = 'export.txt',
): Promise<Omit<FecInput, 'mapping'>> => ({ filename, uploadId: await upload(treasurer, 'sheet', content) })

/** The worker then writes the entries. */
export const startImport = async (
  treasurer: Client,
  content: string | Buffer,
  mapping?: FecInput['mapping'],
): Promise<Period> =>
  treasurer.call('POST /api/accounting/fec', { body: { ...(await uploadFec(treasurer, content)), mapping } })
