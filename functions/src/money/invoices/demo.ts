import type { Cast } from '#server/people/cast'
import type { InvoiceDetail, InvoiceStatus } from '#shared/money/invoices/invoices'
import { parisDate } from '#shared/platform/format'
import { seasonOf } from '#shared/platform/season'
import { addDays } from '#shared/platform/time'
import { createInvoice, moveInvoiceOn } from './fixtures'

interface Story {
  client: string
  daysAgo: number
  categoryId?: string
  lines: [description: string, quantity: number, unitPriceCents: number][]
  steps: InvoiceStatus[]
}

const STORIES: Story[] = [
  {
    client: 'Boulangerie du Volant Doré',
    daysAgo: 70,
    categoryId: 'cat_sponsors',
    lines: [['Logo sur les maillots, pour la saison', 1, 600_00]],
    steps: ['paid'],
  },
  {
    client: 'École des Plumes',
    daysAgo: 45,
    lines: [
      ["Séance d'initiation au badminton", 6, 45_00],
      ['Tube de volants en plastique', 4, 9_50],
    ],
    steps: ['sent'],
  },
  {
    client: 'Amicale du Fond de Court',
    daysAgo: 20,
    lines: [['Prêt de poteaux et de filets', 2, 25_00]],
    steps: ['sent', 'cancelled'],
  },
  {
    client: 'Garage du Grand Dégagé',
    daysAgo: 0,
    categoryId: 'cat_sponsors',
    lines: [['Banderole au tournoi du club', 1, 250_00]],
    steps: [],
  },
]

export const rank = 110

export async function seed({ treasurer }: Cast): Promise<void> {
  const today = parisDate(new Date())
  // Last season's books are closed.
  const firstOpenDay = `${seasonOf(today)}-09-01`
  const draft = ({ client, daysAgo, categoryId, lines }: Story, index: number): Promise<InvoiceDetail> =>
    createInvoice(treasurer, {
      clientName: client,
      clientAddress: `${index + 2} place du Marché\n67999 Plumeville`,
      clientEmail: `client${index + 1}@example.org`,
      date: addDays(today, -daysAgo) < firstOpenDay ? firstOpenDay : addDays(today, -daysAgo),
      ...(categoryId && { categoryId }),
      items: lines.map(([description, quantity, unitPriceCents]) => ({ description, quantity, unitPriceCents })),
    })

  for (const [index, story] of STORIES.entries()) {
    const invoice = await draft(story, index)
    for (const status of story.steps) await moveInvoiceOn(invoice.date, invoice, status)
  }
}
