// The stand-in's two pages: the payer's, and one that plays the association's back-office and the banks.
import { escapeHtml, formatDate } from '#shared/platform/format'
import { formatEuros } from '#shared/platform/money'
import type { Held, Intent, Register } from './register'

const STYLE = `body{font:16px/1.5 system-ui;max-width:40rem;margin:auto;padding:1rem;background:#fff8dc;color:#222}
button{font:inherit;padding:.6rem 1rem;margin:.25rem .25rem .25rem 0}li{margin:.75rem 0}`

const page = (title: string, content: string): string =>
  `<!doctype html><html lang="fr"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<link rel="icon" href="data:,"><title>${title}</title><style>${STYLE}</style><main><h1>${title}</h1>
<p>Ceci n'est pas HelloAsso : c'est une simulation, et aucun argent ne circule.</p>${content}</main></html>`

const buttons = (id: number, actions: Record<string, string>): string =>
  `<form method="post"><input type="hidden" name="id" value="${id}">${Object.entries(actions)
    .map(([action, label]) => `<button name="action" value="${action}">${label}</button>`)
    .join('')}</form>`

export function payerPage({ id, itemName, initialAmount, terms }: Intent): string {
  const later = (terms ?? []).map(({ amount, date }) => `<li>${formatEuros(amount)} le ${formatDate(date)}</li>`)
  return page(
    'Faux paiement',
    `<h2>${escapeHtml(itemName)}</h2><ul><li>${formatEuros(initialAmount)} aujourd'hui</li>${later.join('')}</ul>
${buttons(id, { pay: 'Payer', refuse: 'Refuser la carte', leave: 'Quitter' })}`,
  )
}

const ACTIONS: Partial<Record<Held['state'], Record<string, string>>> = {
  Pending: { Authorized: 'Prélever', Refused: 'Refuser', Canceled: 'Annuler' },
  Refused: { Authorized: 'Régulariser' },
  Authorized: { refund: 'Rembourser', Contested: 'Contester' },
  Contested: { Authorized: 'Lever la contestation' },
}

export function officePage({ payments }: Register): string {
  const rows = [...payments.values()]
    .filter(({ orderId }) => orderId !== 0)
    .map(
      ({ id, cents, date, state, cashOut }) =>
        `<li>N° ${id}, ${formatEuros(cents)} le ${formatDate(date)} : ${state}${cashOut ? `, versement n° ${cashOut.id}` : ''}
${buttons(id, ACTIONS[state] ?? {})}</li>`,
    )
  const actions = buttons(0, { cashOut: 'Verser le solde au club', donate: 'Faire un don de 20 €' })
  return page('Faux espace HelloAsso', `${actions}<ul>${rows.join('')}</ul>`)
}
