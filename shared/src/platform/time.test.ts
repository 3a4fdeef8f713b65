import { expect, test } from 'vitest'
import { fold, formatLongDate, formatSpan, matches, parisDate } from './format'
import { shiftLocal, toInstant, toLocal } from './time'

test('20:00 in Paris stays 20:00 across the clock change', () => {
  expect([toInstant('2026-10-19T20:00'), toInstant('2026-10-26T20:00')]).toEqual([
    '2026-10-19T18:00:00.000Z',
    '2026-10-26T19:00:00.000Z',
  ])
  expect(toLocal('2026-10-26T19:00:00.000Z')).toBe('2026-10-26T20:00')
  expect(shiftLocal('2026-10-19T23:00', '2026-10-19T20:00', '2026-10-26T20:00')).toBe('2026-10-26T23:00')
})

test("days are Paris's, whatever the machine's zone", () => {
  expect(parisDate('2026-12-31T23:30:00Z')).toBe('2027-01-01')
  expect(formatLongDate('2012-01-01')).toBe('dimanche 1er janvier 2012')
  expect(formatSpan({ startsAt: '2026-10-19T18:00:00Z', endsAt: '2026-10-19T21:00:00Z' })).toBe(
    'le lundi 19 octobre 2026, de 20:00 à 23:00',
  )
})

test('search ignores case, accents, ligatures, punctuation and word order', () => {
  expect(fold('  Zoé CŒUR-d’Été ')).toBe('zoe coeur d ete')
  expect([matches('coeur zoe', 'Zoé', null, 'Cœur'), matches('zoe x', 'Zoé Cœur')]).toEqual([true, false])
})
