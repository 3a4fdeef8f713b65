import type { Content, TableCell } from 'pdfmake/interfaces'
import { PDF_COLORS, PDF_TABLE, PDF_WIDTH, pdfFacts, pdfFigure, type PdfDocument } from '#platform/pdf'
import { MEANS_LABELS } from '#shared/money/accounting/accounting-rules'
import { formatQuantity, lineCents } from '#shared/money/invoices/invoices'
import { formatDate } from '#shared/platform/format'
import { formatEuros, formatIban } from '#shared/platform/money'
import type { CreditNote, Invoice, Issuer } from './model'

const CLIENT_WIDTH = 220
const FIGURE_WIDTHS = [52, 78, 82]
const DESCRIPTION_WIDTH = PDF_WIDTH.portrait - FIGURE_WIDTHS.reduce((taken, width) => taken + width + 12, 12)

function opening(title: string, facts: Record<string, string>, invoice: Invoice): Content {
  const client = [
    { text: 'Client', style: 'muted' },
    { text: invoice.clientName, bold: true, fontSize: 12 },
    [invoice.clientAddress, invoice.clientEmail].filter(Boolean).join('\n'),
  ]
  return {
    columns: [
      { width: PDF_WIDTH.portrait - CLIENT_WIDTH - 16, stack: [{ text: title, style: 'title' }, ...pdfFacts(facts)] },
      {
        width: CLIENT_WIDTH,
        layout: 'noBorders',
        table: {
          widths: [CLIENT_WIDTH],
          body: [[{ stack: client, fillColor: PDF_COLORS.sunken, margin: [12, 8, 12, 8] }]],
        },
      },
    ],
    columnGap: 16,
    margin: [0, 0, 0, 24],
  }
}

/** The header repeats on each page, no line is cut in two, and the total shares a row, and so a page, with the last. */
function itemTable({ items, totalCents }: Invoice, totalLabel: string, sign: 1 | -1): Content {
  const widths = [DESCRIPTION_WIDTH, ...FIGURE_WIDTHS]
  const header = [
    { text: 'Description', bold: true },
    ...['Quantité', 'Prix unitaire', 'Montant'].map((label) => pdfFigure(label, true)),
  ]
  const rows = items.map((item) => [
    item.description,
    pdfFigure(formatQuantity(item.quantity)),
    pdfFigure(formatEuros(sign * item.unitPriceCents)),
    pdfFigure(formatEuros(sign * lineCents(item))),
  ])
  const total = { text: `${totalLabel} : ${formatEuros(sign * totalCents)}`, alignment: 'right', bold: true } as const
  const ending: TableCell = {
    colSpan: widths.length,
    // Undoes this cell's padding, so that the inner table lines up with the outer one.
    margin: [-6, -4, -6, 0],
    border: [false, false, false, false],
    stack: [
      { layout: PDF_TABLE, table: { widths, body: rows.slice(-1) } },
      { ...total, fontSize: 14, margin: [0, 12, 6, 0] },
    ],
  }
  const body = [header, ...rows.slice(0, -1), [ending, '', '', '']]
  return { layout: PDF_TABLE, table: { widths, headerRows: 1, keepWithHeaderRows: 1, dontBreakRows: true, body } }
}

const paragraph = (label: string, text: string | null | undefined): Content[] =>
  text ? [{ stack: [{ text: label, bold: true }, text], margin: [0, 14, 0, 0] }] : []

const vatMention = ({ vatMention: text }: Issuer): Content[] =>
  text ? [{ text, style: 'muted', alignment: 'right', margin: [0, 0, 6, 0] }] : []

function howToPay({ bank }: Issuer, number: string | undefined): Content[] {
  if (!bank) return []
  const lines = [
    `Titulaire : ${bank.holder}`,
    `IBAN : ${formatIban(bank.iban)}`,
    bank.bic && `BIC : ${bank.bic}`,
    number && `Référence à rappeler : ${number}`,
  ]
  return paragraph('Règlement par virement', lines.filter(Boolean).join('\n'))
}

/** Reads only what issuing froze, so that a later payment or cancellation does not show. */
export function invoiceDocument(invoice: Invoice, issuer: Issuer): PdfDocument {
  const { issue, date, dueDate } = invoice
  const title = issue ? `Facture n° ${issue.number}` : 'Brouillon de facture'
  const facts = {
    "Date d'émission": issue ? formatDate(date) : 'à venir',
    'Date de la vente ou de la prestation': formatDate(issue?.serviceDate ?? date),
    "Date d'échéance": formatDate(dueDate),
  }
  return {
    title,
    club: issuer,
    watermark: issue ? undefined : 'Brouillon',
    createdAt: issue && new Date(issue.at),
    content: [
      opening(title, facts, invoice),
      itemTable(invoice, 'Total à payer', 1),
      ...vatMention(issuer),
      ...paragraph('Notes', invoice.notes),
      ...howToPay(issuer, issue?.number),
      ...paragraph('Conditions de paiement', issuer.paymentTerms),
    ],
  }
}

function settlementOf(refund: CreditNote['refund']): string {
  if (!refund) return "Il n'y a plus rien à payer au titre de cette facture."
  const { paidOn, means, amountCents, chequeReturned } = refund
  const handedBack = `Chèque rendu le ${formatDate(paidOn)}, sans avoir été déposé.`
  const paidBack = `Remboursé le ${formatDate(paidOn)} (${MEANS_LABELS[means].toLowerCase()})${amountCents ? ` : ${formatEuros(amountCents)}` : ''}.`
  return [chequeReturned && handedBack, (!chequeReturned || amountCents) && paidBack].filter(Boolean).join(' ')
}

export function creditNoteDocument(invoice: Invoice, { number, at, issuer, reason, refund }: CreditNote): PdfDocument {
  const title = `Avoir n° ${number}`
  const facts = {
    "Date d'émission": formatDate(at),
    'Annule la facture': `n° ${invoice.issue?.number} du ${formatDate(invoice.date)}`,
  }
  return {
    title,
    club: issuer,
    createdAt: new Date(at),
    content: [
      opening(title, facts, invoice),
      itemTable(invoice, "Total de l'avoir", -1),
      ...vatMention(issuer),
      ...paragraph('Motif', reason),
      ...paragraph('Règlement', settlementOf(refund)),
    ],
  }
}
