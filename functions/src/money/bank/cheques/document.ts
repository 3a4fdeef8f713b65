import type { Content } from 'pdfmake/interfaces'
import { PDF_COLORS, PDF_TABLE, PDF_WIDTH, pdfFacts, pdfFigure, type Letterhead, type PdfDocument } from '#platform/pdf'
import type { ClubBank } from '#shared/money/claims/bank-details'
import { formatDate, plural } from '#shared/platform/format'
import { formatEuros, formatIban } from '#shared/platform/money'
import type { Deposit } from './store'

const [RANK, BANK, NUMBER, AMOUNT] = [20, 110, 80, 76]
const DRAWER = PDF_WIDTH.portrait - RANK - BANK - NUMBER - AMOUNT - 5 * 12

function chequeTable({ cheques }: Deposit): Content {
  const header = [
    ...['', 'Émetteur', 'Banque', 'N° du chèque'].map((text) => ({ text, bold: true })),
    pdfFigure('Montant', true),
  ]
  const rows = cheques.map(({ drawer, description, bank = '', number = '', amountCents }, index) => [
    { text: String(index + 1), color: PDF_COLORS.muted },
    drawer ?? description,
    bank,
    number,
    pdfFigure(formatEuros(amountCents)),
  ])
  const widths = [RANK, DRAWER, BANK, NUMBER, AMOUNT]
  return {
    layout: PDF_TABLE,
    margin: [0, 16, 0, 0],
    table: { headerRows: 1, dontBreakRows: true, widths, body: [header, ...rows] },
  }
}

export function slipDocument(deposit: Deposit, club: Letterhead, bank?: ClubBank): PdfDocument {
  const { reference, date, accountName, cheques, totalCents } = deposit
  const total = `${plural(cheques.length, 'chèque')}, total : ${formatEuros(totalCents)}`
  const facts = pdfFacts({
    Bordereau: reference,
    'Date de la remise': formatDate(date),
    'Compte à créditer': bank?.holder ?? accountName,
    IBAN: bank && formatIban(bank.iban),
    BIC: bank?.bic,
  })

  return {
    title: `Remise de chèques ${reference}`,
    club,
    createdAt: new Date(deposit.createdAt),
    watermark: deposit.isCancelled ? 'Annulé' : undefined,
    content: [
      { text: 'Bordereau de remise de chèques', style: 'title' },
      ...facts,
      chequeTable(deposit),
      {
        unbreakable: true,
        stack: [
          { text: total, alignment: 'right', bold: true, fontSize: 14, margin: [0, 12, 6, 24] },
          { columns: ['Signature du remettant', 'Cachet de la banque'], style: 'muted', margin: [0, 0, 0, 48] },
        ],
      },
    ],
  }
}
