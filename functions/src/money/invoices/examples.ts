import type { Examples } from '#testing/examples'
import { createInvoice, invoiceBody, moveInvoice } from './fixtures'

const aDraft: Examples['GET /api/invoices/{id}'] = async ({ admin }) => ({ params: await createInvoice(admin) })

export const examples: Examples = {
  'GET /api/invoices': () => ({ query: { since: '2026-09-01' } }),
  'POST /api/invoices': () => ({ body: invoiceBody() }),
  'GET /api/invoices/{id}': aDraft,
  'PUT /api/invoices/{id}': async ({ admin }) => {
    const draft = await createInvoice(admin)
    return { params: draft, body: draft }
  },
  'DELETE /api/invoices/{id}': aDraft,
  'PUT /api/invoices/{id}/status': async ({ admin }) => ({
    params: await createInvoice(admin),
    body: { status: 'sent' },
  }),
  'GET /api/invoices/{id}/pdf': aDraft,
  'GET /api/invoices/{id}/credit-note': async ({ admin }) => ({
    params: await moveInvoice(admin, await moveInvoice(admin, await createInvoice(admin), 'sent'), 'cancelled'),
  }),
  'POST /api/invoices/{id}/mailings': async ({ admin, newEmail }) => ({
    params: await moveInvoice(admin, await createInvoice(admin, { clientEmail: newEmail() }), 'sent'),
    body: {},
  }),
}
