import type { Ledger, Party } from './model'

/** With the member who stayed as its third party, if it names one who was merged away. */
export function followAliases<Value extends { party?: Party }>(ledger: Ledger, value: Value): Value {
  const alias = ledger.aliases?.find(({ id }) => id === value.party?.id)
  return alias ? followAliases(ledger, { ...value, party: alias.party }) : value
}
