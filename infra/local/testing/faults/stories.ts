import { createEvent } from '#server/life/events/fixtures'
import { announce } from '#server/life/messages/fixtures'
import { createEntry } from '#server/money/accounting/fixtures'
import { bankCheques, receiveCheque } from '#server/money/bank/cheques/fixtures'
import { approveClaim, fileClaim } from '#server/money/claims/fixtures'
import { createInvoice, moveInvoice } from '#server/money/invoices/fixtures'
import { CHILD, inviteTo } from '#server/people/members/families/fixtures'
import { enrol } from '#server/season/memberships/fixtures'
import { parisDate } from '#shared/platform/format'
import type { Person } from '../../client'
import { png, upload } from '../../files'
import { insist } from './patient-client'
import type { Workload } from './workload'

/** A few requests that belong together, then what they must have left. `tag` is this telling's alone. */
export type Story = (workload: Workload, tag: string, member: Person, other: Person) => Promise<void>

export const RECEIPT = png()
const SEAT = '/api/events/{id}/slots/{slotId}/registrations/{memberId}'
const today = (): { startDate: string } => ({ startDate: parisDate(new Date()) })
const receiptOf = (sender: Person): Promise<string> => insist(() => upload(sender, 'receipt', RECEIPT))

export const stories = {
  async seatChangesHands({ admin, stored, mailed }, tag, member, other) {
    const { id, slots } = await createEvent(admin, [1], { title: tag })
    const seat = ({ memberId }: Person): Record<'id' | 'slotId' | 'memberId', string> => ({
      id,
      slotId: slots[0]?.id ?? '',
      memberId,
    })
    await member.call(`PUT ${SEAT}`, { params: seat(member), body: {} })
    await other.call(`PUT ${SEAT}`, { params: seat(other), body: { waitlist: true } })
    await member.call(`DELETE ${SEAT}`, { params: seat(member) })
    stored('event', { id, slots: [{ confirmed: [other.memberId], waiting: [] }] })
    stored('booking', { eventId: id, memberId: other.memberId })
    mailed(other.email, `libérée : ${tag}`)
  },

  async childJoinsTheCrowd({ crowded, stored, mailed }, tag, member) {
    const { id } = await member.call('POST /api/me/members', { body: { ...CHILD, lastName: tag } })
    const params = { id: crowded.id, slotId: crowded.slots[0]?.id ?? '', memberId: id }
    await member.call(`PUT ${SEAT}`, { params, body: { waitlist: true } })
    const blank = { phone: '', address: '', postalCode: '' }
    const body = { ...CHILD, ...blank, lastName: tag, gender: 'male' as const, city: tag, version: 1 }
    await member.call('PUT /api/me/members/{id}', { params: { id }, body })
    await inviteTo(member, id, `${tag}@example.org`)
    stored('member', { id, lastName: tag, city: tag })
    stored('booking', { eventId: crowded.id, memberId: id })
    stored('family-invitation', { memberId: id })
    mailed(`${tag}@example.org`, '')
  },

  async orderIsPaid({ admin, product, stored, mailed }, tag, member) {
    const body = { lines: [{ productId: product.id, quantity: 1 }], note: tag }
    const { id, reference } = await member.call('POST /api/me/orders', { body })
    await admin.call('PUT /api/orders/{id}/status', { params: { id }, body: { status: 'paid', means: 'cash' } })
    stored('order', { id, status: 'paid' })
    stored('entry', { source: { id } })
    mailed(member.email, `${reference} enregistrée`)
    mailed(member.email, `${reference} payée`)
  },

  async orderIsCancelled({ product, stored, mailed }, tag, member) {
    const body = { lines: [{ productId: product.id, quantity: 2 }], note: tag }
    const { id, reference } = await member.call('POST /api/me/orders', { body })
    await member.call('POST /api/me/orders/{id}/cancel', { params: { id } })
    stored('order', { id, status: 'cancelled' })
    mailed(member.email, `${reference} enregistrée`)
  },

  async claimIsRepaid({ admin, stored, mailed }, tag, member) {
    const claim = await fileClaim(member, { description: tag, uploadId: await receiptOf(member) })
    await approveClaim(admin, claim)
    await admin.call('POST /api/claims/{id}/reimburse', { params: claim, body: {} })
    stored('claim', { id: claim.id, status: 'reimbursed', receipt: { size: RECEIPT.length } })
    for (const kind of ['debt', 'repayment']) stored('entry', { kind, source: { id: claim.id } })
    mailed(member.email, `${tag}.*approuvée`)
    mailed(member.email, `${tag}.*a été remboursée`)
  },

  async claimIsWithdrawn(_, tag, member) {
    const params = await fileClaim(member, { description: tag, uploadId: await receiptOf(member) })
    await member.call('DELETE /api/me/claims/{id}', { params })
  },

  async entryIsCorrected({ admin, stored }, tag) {
    const entry = await createEntry(admin, today(), { description: tag, uploadId: await receiptOf(admin) })
    const body = { ...entry, amountCents: 345 } as never
    await admin.call('PUT /api/accounting/entries/{id}', { params: entry, body })
    stored('entry', { id: entry.id, amountCents: 345, receipt: { size: RECEIPT.length } })
  },

  async invoiceIsSent({ admin, stored, mailed }, tag) {
    const invoice = await createInvoice(admin, { clientName: tag, clientEmail: `${tag}@example.org` })
    await moveInvoice(admin, invoice, 'sent')
    await admin.call('POST /api/invoices/{id}/mailings', { params: invoice, body: {} })
    await moveInvoice(admin, invoice, 'paid')
    stored('invoice', { id: invoice.id, status: 'paid' })
    for (const kind of ['receivable', 'collection']) stored('entry', { kind, source: { id: invoice.id } })
    mailed(`${tag}@example.org`, '')
  },

  async newcomerPaysByCheque({ admin, planId, stored, mailed }, tag) {
    const people = [{ planId, newcomer: { ...CHILD, lastName: tag, email: `${tag}@example.org` } }]
    const payments = [{ means: 'cheque' as const, amountCents: 50_00 }]
    const { season, memberId } = await enrol(admin, { people, payments, sendMail: true })
    stored('member', { id: memberId, lastName: tag })
    stored('membership', { memberId, paidCents: 50_00 })
    for (const kind of ['receivable', 'collection']) stored('entry', { kind, source: { id: `${season}/${memberId}` } })
    mailed(`${tag}@example.org`, '')
  },

  async chequesAreBanked({ admin, stored }) {
    const cheques = [await receiveCheque(admin), await receiveCheque(admin)]
    const slip = await bankCheques(admin, cheques)
    stored('deposit', { id: slip.id })
    stored('entry', { kind: 'transfer', source: { id: slip.id } })
    for (const { id } of cheques) stored('entry', { id })
  },

  async coachIsInvited({ admin, stored, mailed }, tag) {
    const email = `${tag}@example.org`
    const body = { firstName: 'Nina', lastName: tag, email, roles: ['coach' as const] }
    const { id, memberId } = await admin.call('POST /api/accounts', { body })
    stored('account', { id, email })
    stored('member', { id: memberId })
    mailed(email, '')
  },

  async teamIsTold({ admin, teamId, members, stored, mailed }, tag) {
    const { id } = await announce(admin, { kind: 'team', teamId }, tag)
    stored('announcement', { id, status: 'sent' })
    for (const { email } of members) mailed(email, tag)
  },
} satisfies Record<string, Story>
