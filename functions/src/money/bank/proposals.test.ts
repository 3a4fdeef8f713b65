import { describe, expect, test } from 'vitest'
import { propose } from './proposals'

describe('proposals', () => {
  const line = (id, date, label) => ({ id, date: `2026-${date}`, label, amountCents: 100 })
  const prospect = (id, date, label, more) => ({ ...line(id, date, label), ids: [id], ...more })
  const told = (lines, prospects) =>
    [...propose(lines, prospects)]
      .map(([id, { candidateId, isSure }]) => id + (isSure ? '=' : '?') + candidateId)
      .sort()
  const zoe = prospect('zoe', '03-01', 'Cotisation, Zoé Cœur', { party: 'Zoé Cœur' })
  const tom = prospect('tom', '03-01', 'Cotisation, Tom Filet', { party: 'Tom Filet' })
  const invoice = prospect('inv', '01-05', 'Facture', { party: 'Mairie', reference: '20260105-001', isUnpaid: true })
  const rent = (id, date) => prospect(id, date, 'Loyer')

  test.each([
    ['a lone entry of the same week', [line('a', '03-03', 'CB X')], [rent('r', '03-01')], ['a=r']],
    ['a lone entry of another month', [line('a', '04-20', 'CB X')], [rent('r', '03-01')], ['a?r']],
    ['an entry of months later', [line('a', '01-03', 'LOYER')], [rent('r', '03-01')], []],
    ['another amount', [line('a', '03-01', 'LOYER')], [{ ...rent('r', '03-01'), amountCents: -100 }], []],
    ['names', [line('a', '03-02', 'VIR FILET TOM'), line('b', '03-02', 'ZOE COEUR')], [zoe, tom], ['a=tom', 'b=zoe']],
    ["someone else's payment", [line('a', '03-02', 'VIR TOM FILET COTISATION')], [zoe], ['a?zoe']],
    ['twin lines', [line('a', '03-02', 'LOYER'), line('b', '03-02', 'LOYER')], [rent('r', '03-01')], ['a?r']],
    ['monthly rents', [line('a', '04-02', 'LOYER')], [rent('r', '03-01'), rent('s', '04-01')], ['a=s']],
    ["an invoice's number", [line('a', '06-02', 'VIR FACT20260105001')], [invoice], ['a=inv']],
    ["another invoice's number", [line('a', '01-06', 'VIR 20260105-0012')], [invoice], ['a?inv']],
  ])('%s', (_, lines, prospects, expected) => expect(told(lines, prospects)).toEqual(expected))
})
