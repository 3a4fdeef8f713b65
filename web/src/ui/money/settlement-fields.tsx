import { Ticket, X } from 'lucide-react'
import { useEffect, useRef, type ReactNode } from 'react'
import { useFieldArray, useFormContext, useWatch } from 'react-hook-form'
import { PAYMENT_MEANS } from '#shared/money/dues/dues-rules'
import { parisDate } from '#shared/platform/format'
import { formatEuros, sum, typedCents } from '#shared/platform/money'
import { Button, IconButton } from '../button'
import { toOptions, type Option } from '../control'
import { RadioField, SelectField, TextField } from '../inputs'
import { MoneyField } from './money-field'
import { numberAfter, splitInto, type SettlementDraft } from './settlement'
import './payments.css'

const { cheque, cash, transfer, card, voucher } = PAYMENT_MEANS
const MEANS = toOptions({ cheque, cash, transfer, card })
const LATER = { value: 'later', label: 'Plus tard' }
const VOUCHERS = toOptions({ 'pass-sport': PAYMENT_MEANS['pass-sport'], voucher })
const COUNTS = ['1', '2', '3', '4', '5', '6'].map((value) => ({ value, label: `${value} fois` }))
const MAX_VOUCHERS = 6

interface Draft {
  settlement: SettlementDraft
}

interface SettlementProps {
  /** No cheque is proposed for banking before that day. */
  firstDay?: string
  /** A form that only takes a payment has no « Plus tard », unless a voucher pays a part. */
  mustPay?: boolean
  dueCents: number
  /** Whom a voucher may be for. */
  people: Option[]
  /** A Pass'Sport pays nothing but a fee. */
  hasFee?: boolean
}

/** How a sum is paid, as `settlement`: vouchers first, then the rest by one means. */
export function SettlementFields({
  firstDay = '',
  mustPay,
  dueCents,
  people,
  hasFee = true,
}: SettlementProps): ReactNode {
  const { getValues } = useFormContext<Draft>()
  const { means, count, parts, vouchers } = useWatch<Draft, 'settlement'>({ name: 'settlement' })
  const { fields, replace } = useFieldArray<Draft, 'settlement.parts'>({ name: 'settlement.parts' })
  const restCents = dueCents - sum(vouchers.map(({ amount }) => typedCents(amount)))
  const partCount = restCents <= 0 || means === 'later' ? 0 : means === 'cheque' ? Number(count) : 1

  const proposed = useRef(parts.map(({ amount }) => amount))
  useEffect(() => {
    const [today, earlier] = [parisDate(new Date()), getValues('settlement.parts')]
    // A typed amount is what the club was handed, whatever it turns out to pay.
    if (earlier.length === partCount && earlier.some(({ amount }, index) => amount !== proposed.current[index])) return
    const split = splitInto(partCount, restCents, earlier, today > firstDay ? today : firstDay)
    proposed.current = split.map(({ amount }) => amount)
    replace(split)
  }, [partCount, restCents, firstDay, getValues, replace])

  const leftCents = restCents - sum(parts.map(({ amount }) => typedCents(amount)))
  return (
    <section className="stack">
      <h3>Règlement : {formatEuros(dueCents)}</h3>
      <Vouchers people={people} hasFee={hasFee} />
      {restCents > 0 && (
        <div className="inline-choices stack tight">
          <RadioField
            name="settlement.means"
            label="Moyen de paiement"
            options={mustPay && vouchers.length === 0 && means !== 'later' ? MEANS : [...MEANS, LATER]}
          />
          {means === 'cheque' && <RadioField name="settlement.count" label="Paiement en" options={COUNTS} />}
        </div>
      )}
      {fields.map(({ id }, index) =>
        means === 'cheque' ? (
          <Cheque key={id} index={index} />
        ) : (
          <MoneyField key={id} name={`settlement.parts.${index}.amount`} label="Montant" />
        ),
      )}
      <div className="pair">
        {means === 'cheque' && partCount > 0 && (
          <>
            <TextField name="settlement.bank" label="Banque" />
            <TextField name="settlement.drawer" label="Titulaire du compte" hint="Par défaut, le nom de famille." />
          </>
        )}
        <TextField name="settlement.date" label="Date de remise au club" type="date" />
      </div>
      <p role="status" className={leftCents < 0 ? 'field-error' : 'muted'}>
        {leftCents === 0 && 'Tout sera réglé.'}
        {leftCents > 0 && `Il restera ${formatEuros(leftCents)} à payer.`}
        {leftCents < 0 && `Les paiements dépassent de ${formatEuros(-leftCents)} ce qui est dû.`}
      </p>
    </section>
  )
}

function Cheque({ index }: { index: number }): ReactNode {
  const { getValues, setValue } = useFormContext<Draft>()
  function numberTheRest(first: string): void {
    for (let next = index + 1; next < getValues('settlement.parts').length; next++)
      setValue(`settlement.parts.${next}.reference`, numberAfter(first, next - index))
  }
  return (
    <fieldset className="fee-line">
      <legend>Chèque {index + 1}</legend>
      <div className="fee-fields">
        <MoneyField name={`settlement.parts.${index}.amount`} label="Montant" />
        <TextField
          name={`settlement.parts.${index}.reference`}
          label="Numéro"
          inputMode="numeric"
          autoComplete="off"
          onEdit={index === 0 ? numberTheRest : undefined}
        />
        <TextField name={`settlement.parts.${index}.cashOn`} label="À encaisser le" type="date" />
      </div>
    </fieldset>
  )
}

function Vouchers({ people, hasFee }: { people: Option[]; hasFee: boolean }): ReactNode {
  const { fields, append, remove } = useFieldArray<Draft, 'settlement.vouchers'>({ name: 'settlement.vouchers' })
  const personKey = people[fields.length]?.value ?? ''
  const means = hasFee ? 'pass-sport' : 'voucher'
  return (
    <>
      {fields.map(({ id }, index) => (
        <fieldset key={id} className="fee-line">
          <legend>Bon {index + 1}</legend>
          <IconButton icon={X} label={`Retirer le bon ${index + 1}`} onClick={() => remove(index)} />
          <div className="fee-fields">
            <SelectField
              name={`settlement.vouchers.${index}.means`}
              label="Type"
              options={hasFee ? VOUCHERS : toOptions({ voucher })}
            />
            <MoneyField name={`settlement.vouchers.${index}.amount`} label="Montant" />
            <TextField name={`settlement.vouchers.${index}.reference`} label="Code" autoComplete="off" />
            {people.length > 1 && (
              <SelectField
                name={`settlement.vouchers.${index}.personKey`}
                label="Pour"
                placeholder="Toute la famille"
                options={people}
              />
            )}
          </div>
        </fieldset>
      ))}
      {fields.length < MAX_VOUCHERS && (
        <div>
          <Button icon={Ticket} onClick={() => append({ means, amount: '', reference: '', personKey })}>
            {hasFee ? "Ajouter un Pass'Sport ou un bon" : 'Ajouter un bon'}
          </Button>
        </div>
      )}
    </>
  )
}
