import type { ReactNode } from 'react'
import { namedOptions } from '../control'
import { SelectField } from '../inputs'

/** One of the club's bank accounts, as `accountId`. Most clubs have only one, and are not asked. */
export function AccountChoice({
  label,
  accounts,
}: {
  label: string
  accounts: { id: string; name: string }[]
}): ReactNode {
  const options = namedOptions(accounts)
  return options.length > 1 && <SelectField name="accountId" label={label} options={options} />
}
