import fc from 'fast-check'
import { expect, test } from 'vitest'
import { typedEuros } from '../money/money-fields'
import { formatAmount, formatEuros, MAX_CENTS, parseAmount } from './money'

test.each([
  ['12,50', 1250],
  ['12.5', 1250],
  ['1 234,50 €', 123_450],
  ['1\u202f234,50\u00a0€', 123_450],
  ['1.234,50', 123_450],
  ['1,234.50', 123_450],
  [' 12 euros', 1200],
  [',5', 50],
  ['19,90', 1990],
])('%s reads as %i cents', (typed, cents) => {
  expect(typedEuros().parse(typed)).toBe(cents)
})

test.each([
  ['12,505', 'deux décimales'],
  ['1.234', 'deux décimales'],
  ['12 50', 'montant valide'],
  ['1e3', 'montant valide'],
  ['', 'montant valide'],
  ['0', 'montant valide'],
  ['-5', 'montant valide'],
  ['99999999999999999999', 'ne peut pas dépasser'],
])('%j is refused', (typed, message) => {
  expect(typedEuros().safeParse(typed).error.issues[0].message).toContain(message)
})

test('any amount reads back from either way of writing it', () => {
  fc.assert(
    fc.property(fc.integer({ min: -MAX_CENTS, max: MAX_CENTS }), (cents) => {
      expect([parseAmount(formatAmount(cents)), parseAmount(formatEuros(cents))]).toEqual([{ cents }, { cents }])
    }),
    { seed: 1 },
  )
})
