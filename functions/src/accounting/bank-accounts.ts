import { invalid } from '#core/errors'
import type { MoneyAccount } from '#shared/accounting'
import type { Chart } from './model'

export const bankAccountsOf = ({ accounts }: Chart): MoneyAccount[] =>
  accounts.filter(({ kind, archived }) => kind === 'bank' && !archived)

export function chooseBankAccount(chart: Chart, id: string): MoneyAccount {
  const account = bankAccountsOf(chart).find((each) => each.id === id)
  if (!account) throw invalid({ accountId: 'Choisissez un compte bancaire du club' })
  return account
}
