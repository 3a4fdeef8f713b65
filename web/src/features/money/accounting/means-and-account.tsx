import { useEffect, useRef, type ReactNode } from 'react'
import { useFormContext, useWatch } from 'react-hook-form'
import { accountFor, MEANS_LABELS, type CategoryType } from '#shared/money/accounting/accounting-rules'
import { toOptions, type Option } from '../../../ui/control'
import { SelectField } from '../../../ui/inputs'

/** The account follows the means, unless the treasurer has chosen another. */
export function MeansAndAccount({ direction, accounts }: { direction: CategoryType; accounts: Option[] }): ReactNode {
  const { getValues, setValue } = useFormContext()
  const usual = accountFor(useWatch({ name: 'means' }), direction)
  const before = useRef(usual)
  useEffect(() => {
    if (getValues('accountId') === before.current) setValue('accountId', usual)
    before.current = usual
  }, [usual, getValues, setValue])

  return (
    <div className="pair">
      <SelectField name="means" label="Moyen de paiement" options={toOptions(MEANS_LABELS)} />
      <SelectField name="accountId" label="Compte" options={accounts} />
    </div>
  )
}
