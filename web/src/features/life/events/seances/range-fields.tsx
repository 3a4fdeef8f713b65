import type { ReactNode } from 'react'
import { useFormContext } from 'react-hook-form'
import type { Days } from '#shared/life/events/seances'
import { parisDate } from '#shared/platform/format'
import { seasonDays, seasonOf } from '#shared/platform/season'
import { useNow } from '../../../../lib/store'
import { Button } from '../../../../ui/button'
import { TextField } from '../../../../ui/inputs'
import './seances.css'

/** `from` and `to`, with the two ranges that a club asks for most. */
export function RangeFields(): ReactNode {
  const { setValue, clearErrors } = useFormContext<Days>()
  const today = parisDate(useNow())

  function choose({ from, to }: Days): void {
    setValue('from', from)
    setValue('to', to)
    clearErrors()
  }

  return (
    <>
      <div className="pair">
        <TextField name="from" label="Date de début" type="date" />
        <TextField name="to" label="Date de fin" type="date" />
      </div>
      <div className="range-shortcuts">
        <Button onClick={() => choose({ ...seasonDays(seasonOf(today)), from: today })}>Reste de la saison</Button>
        <Button onClick={() => choose(seasonDays(seasonOf(today) + 1))}>Saison prochaine</Button>
      </div>
    </>
  )
}
