import { expect, test } from 'vitest'
import { ageCategory } from './age-category'

test.each([
  ['2019-01-01', 'Minibad'],
  ['2018-12-31', 'Poussin 1'],
  ['2017-06-01', 'Poussin 2'],
  ['2014-06-01', 'Minime 1'],
  ['2009-01-01', 'Junior 2'],
  ['2008-12-31', 'Senior'],
  ['1992-01-01', 'Senior'],
  ['1991-12-31', 'Vétéran 1'],
  ['1986-06-01', 'Vétéran 2'],
  ['1940-06-01', 'Vétéran 9'],
])('born %s, a player is %s in 2026-2027', (birthDate, name) => {
  expect(ageCategory(birthDate, 2026).name).toBe(name)
})
