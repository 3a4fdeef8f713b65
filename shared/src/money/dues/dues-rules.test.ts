import fc from 'fast-check'
import { expect, test } from 'vitest'
import { sum } from '../../platform/money'
import { apportion, instalments } from './dues-rules'

test('an amount is split to the cent, and no part is more than its weight', () => {
  expect([instalments(100_00, 3), instalments(59_70, 3)]).toEqual([
    [33_34, 33_33, 33_33],
    [19_90, 19_90, 19_90],
  ])
  const weights = fc.array(fc.nat(1_000_000_00), { minLength: 1, maxLength: 8 })
  const isFair = (owed, drawn) => {
    const cents = drawn % (sum(owed) + 1)
    const parts = apportion(cents, owed)
    return sum(parts) === cents && parts.every((part, index) => part >= 0 && part <= owed[index])
  }
  fc.assert(fc.property(weights, fc.nat(), isFair), { seed: 1 })
})
