import type { ReactNode } from 'react'
import * as z from 'zod'
import { HOLIDAY_REGIONS, SCHOOL_ZONES, settings } from '#shared/platform/settings'
import { toOptions } from '../../../../ui/control'
import { SelectField } from '../../../../ui/inputs'
import { SectionForm, type SectionProps } from './section'

const holidays = z.object({
  holidayRegion: settings.shape.holidayRegion,
  schoolZone: z.string().min(1, 'Choisissez la zone du club').pipe(settings.shape.schoolZone.unwrap()),
})

export function Holidays({ current }: SectionProps): ReactNode {
  return (
    <SectionForm
      current={current}
      schema={holidays}
      toDraft={({ holidayRegion, schoolZone }) => ({ holidayRegion, schoolZone: schoolZone ?? '' })}
    >
      <SelectField
        name="schoolZone"
        label="Zone scolaire"
        placeholder="Choisir"
        options={toOptions(SCHOOL_ZONES)}
        hint="Les vacances des zones A, B et C sont connues jusqu'à l'été 2028. Les dates que vous avez saisies ou importées sont conservées."
      />
      <SelectField
        name="holidayRegion"
        label="Jours fériés"
        options={toOptions(HOLIDAY_REGIONS)}
        hint="L'Alsace-Moselle ajoute le Vendredi saint et le 26 décembre."
      />
    </SectionForm>
  )
}
