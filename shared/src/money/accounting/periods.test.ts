import { expect, test } from 'vitest'
import { monthsOf, suggestPeriod } from './periods'

const days = (startDate, endDate) => ({ startDate, endDate })

test.each([
  ['2026-08-31', [], 'Saison 2025-2026', '2025-09-01', '2026-08-31'],
  ['2026-09-01', [], 'Saison 2026-2027', '2026-09-01', '2027-08-31'],
  ['2028-03-05', [days('2026-01-01', '2026-12-31')], 'Exercice 2028', '2028-01-01', '2028-12-31'],
  ['2026-02-01', [days('2026-09-01', '2026-12-31')], 'Exercice 2026', '2026-01-01', '2026-08-31'],
  [
    '2026-05-01',
    [days('2025-04-01', '2026-03-31'), days('2026-09-01', '2027-08-31')],
    'Exercice 2026',
    '2026-04-01',
    '2026-08-31',
  ],
])('the period offered for %s follows the others and avoids them', (day, others, name, startDate, endDate) => {
  expect(suggestPeriod(day, others)).toEqual({ name, startDate, endDate })
})

test('months run across the new year', () => {
  expect(monthsOf(days('2026-11-30', '2027-01-01'))).toEqual(['2026-11', '2026-12', '2027-01'])
})
