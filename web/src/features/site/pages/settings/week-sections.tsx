import type { ReactNode } from 'react'
import * as z from 'zod'
import { EVENT_TYPE_IDS, EVENT_TYPES } from '#shared/platform/event-types'
import { HOLIDAY_REGIONS, SCHOOL_ZONES, settings, WEEKLY_LIMITS } from '#shared/platform/settings'
import { toOptions } from '../../../../ui/control'
import { CheckboxField, NumberField, SelectField, TextField } from '../../../../ui/inputs'
import { WeeklyRows } from './fields'
import { SectionForm, type SectionProps } from './section'

const hours = settings.pick({ openingHours: true, timetable: true })
const AUDIENCES = toOptions({ youth: 'Jeunes', adults: 'Adultes', 'free-play': 'Jeu libre' })

export function Hours({ current }: SectionProps): ReactNode {
  return (
    <SectionForm current={current} schema={hours} toDraft={hours.parse}>
      <h3>Ouverture de la salle</h3>
      <WeeklyRows
        name="openingHours"
        noun={{ one: 'Ouverture', toAdd: 'Ajouter une ouverture' }}
        max={WEEKLY_LIMITS.openings}
      />
      <h3>Horaires par public</h3>
      <WeeklyRows
        name="timetable"
        noun={{ one: 'Horaire', toAdd: 'Ajouter un horaire' }}
        max={WEEKLY_LIMITS.sessions}
        blank={() => ({ audience: 'adults', label: '' })}
      >
        {(row) => (
          <>
            <TextField name={`${row}.label`} label="Intitulé" />
            <SelectField name={`${row}.audience`} label="Public" options={AUDIENCES} />
          </>
        )}
      </WeeklyRows>
    </SectionForm>
  )
}

const template = settings.pick({ weeklyTemplate: true })
const TYPES = EVENT_TYPE_IDS.map((value) => ({ value, label: EVENT_TYPES[value].name }))

export function Template({ current }: SectionProps): ReactNode {
  return (
    <SectionForm current={current} schema={template} toDraft={template.parse}>
      <WeeklyRows
        name="weeklyTemplate"
        noun={{ one: 'Séance', toAdd: 'Ajouter une séance' }}
        max={WEEKLY_LIMITS.sessions}
        blank={() => ({
          id: crypto.randomUUID(),
          title: '',
          typeId: 'training',
          capacity: 24,
          inSchoolHolidays: false,
        })}
      >
        {(row) => (
          <>
            <TextField name={`${row}.title`} label="Titre" />
            <SelectField name={`${row}.typeId`} label="Type" options={TYPES} />
            <NumberField name={`${row}.capacity`} label="Capacité" min={1} />
            <CheckboxField name={`${row}.inSchoolHolidays`} label="A lieu pendant les vacances scolaires" />
          </>
        )}
      </WeeklyRows>
    </SectionForm>
  )
}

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
