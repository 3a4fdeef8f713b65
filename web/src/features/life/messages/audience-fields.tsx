import type { ReactNode } from 'react'
import { useWatch } from 'react-hook-form'
import type { Audience, AudienceChoices } from '#shared/life/messages/announcements'
import { AGE_GROUPS, type AgeGroup } from '#shared/people/age-category'
import { seasonName } from '#shared/platform/season'
import { Checkbox, namedOptions, toOptions } from '../../../ui/control'
import { useField } from '../../../ui/field'
import { CheckboxField, SelectField } from '../../../ui/inputs'
import type { Draft } from './draft'

const KINDS: Record<Audience['kind'], string> = {
  all: 'Tout le club',
  plan: "Les adhérents d'un forfait",
  age: "Des catégories d'âge",
  team: 'Une équipe',
  event: "Les inscrits d'un événement",
}

function AgeGroups(): ReactNode {
  const { value, set, control, notes } = useField<AgeGroup[]>({ name: 'audience.groups' })
  const toggle = (group: AgeGroup): void => set(AGE_GROUPS.filter((each) => value.includes(each) !== (each === group)))
  return (
    <fieldset className="field" aria-describedby={control['aria-describedby']}>
      <legend>Catégories</legend>
      <div className="age-groups">
        {AGE_GROUPS.map((group, index) => (
          <Checkbox
            key={group}
            ref={index === 0 ? control.ref : undefined}
            checked={value.includes(group)}
            onChange={() => toggle(group)}
          >
            {group}
          </Checkbox>
        ))}
      </div>
      {notes}
    </fieldset>
  )
}

export function AudienceFields({ season, plans, teams, events }: AudienceChoices): ReactNode {
  const kind = useWatch<Draft, 'audience.kind'>({ name: 'audience.kind' })
  const seasons = [season + 1, season, season - 1].map((year) => ({ value: String(year), label: seasonName(year) }))
  return (
    <>
      <SelectField name="audience.kind" label="Destinataires" options={toOptions(KINDS)} />
      {kind === 'plan' && (
        <div className="pair">
          <SelectField
            name="audience.planId"
            label="Forfait"
            placeholder="Tous les forfaits"
            options={namedOptions(plans)}
          />
          <SelectField name="audience.season" label="Saison" options={seasons} />
        </div>
      )}
      {kind === 'age' && <AgeGroups />}
      {kind === 'team' && (
        <SelectField
          name="audience.teamId"
          label="Équipe"
          placeholder={teams.length > 0 ? 'Choisir une équipe' : 'Aucune équipe'}
          options={namedOptions(teams)}
        />
      )}
      {kind === 'event' && (
        <>
          <SelectField
            name="audience.eventId"
            label="Événement"
            hint="Ceux qui ont des inscrits, des deux dernières semaines et des six prochains mois"
            placeholder={events.length > 0 ? 'Choisir un événement' : 'Aucun événement'}
            options={namedOptions(events)}
          />
          <CheckboxField name="audience.withWaiting" label="Avec la liste d'attente" />
        </>
      )}
    </>
  )
}
