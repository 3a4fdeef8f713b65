import { Plus, Trash2, UserMinus, UserPlus } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { useFieldArray, useWatch } from 'react-hook-form'
import { GROUP_LIMITS } from '#shared/life/groups/groups'
import { EVENT_TYPE_IDS, EVENT_TYPES } from '#shared/platform/event-types'
import { WEEKDAYS } from '#shared/platform/format'
import { useClub } from '../../../../lib/queries'
import { Button, IconButton } from '../../../../ui/button'
import { toOptions } from '../../../../ui/control'
import { useField } from '../../../../ui/field'
import { CheckboxField, NumberField, RankField, SelectField, TextField } from '../../../../ui/inputs'
import { MemberSearch } from '../../../../ui/people/member-search'
import { BLANK_TIME, MODES, type GroupDraft } from './group-draft'
import './group-fields.css'

const TYPES = EVENT_TYPE_IDS.map((value) => ({ value, label: EVENT_TYPES[value].name }))
const AUDIENCES = toOptions({ youth: 'Jeunes', adults: 'Adultes', 'free-play': 'Jeu libre' })

function Times(): ReactNode {
  const { fields, append, remove } = useFieldArray<GroupDraft, 'times', 'key'>({ name: 'times', keyName: 'key' })
  return (
    <div className="stack tight">
      {fields.map(({ key }, index) => (
        <div key={key} className="weekly-row" role="group" aria-label={`Horaire ${index + 1}`}>
          <RankField name={`times.${index}.weekday`} label="Jour" labels={WEEKDAYS} first={1} />
          <TextField name={`times.${index}.from`} label="Début" type="time" />
          <TextField name={`times.${index}.to`} label="Fin" type="time" />
          <IconButton
            icon={Trash2}
            label={`Retirer l'horaire ${index + 1}`}
            disabled={fields.length === 1}
            onClick={() => remove(index)}
          />
        </div>
      ))}
      <div>
        <Button icon={Plus} disabled={fields.length >= GROUP_LIMITS.times} onClick={() => append(BLANK_TIME)}>
          Ajouter un horaire
        </Button>
      </div>
    </div>
  )
}

function Coaches(): ReactNode {
  const { value: coaches, set } = useField<GroupDraft['coaches']>({ name: 'coaches' })
  const [isSearching, setSearching] = useState(false)
  return (
    <div className="stack tight">
      {coaches.length > 0 && (
        <ul className="ruled" aria-label="Entraîneurs">
          {coaches.map(({ id, name }) => (
            <li key={id}>
              <div>
                {name} <span className="muted small">· entraîne ce groupe</span>
              </div>
              <IconButton
                icon={UserMinus}
                label={`Retirer ${name}`}
                onClick={() => set(coaches.filter((coach) => coach.id !== id))}
              />
            </li>
          ))}
        </ul>
      )}
      {isSearching ? (
        <MemberSearch
          action="Choisir"
          except={coaches.map(({ id }) => id)}
          onChoose={(coach) => {
            set([...coaches, coach])
            setSearching(false)
          }}
        />
      ) : (
        <div>
          <Button icon={UserPlus} disabled={coaches.length >= GROUP_LIMITS.coaches} onClick={() => setSearching(true)}>
            Ajouter un entraîneur
          </Button>
        </div>
      )}
    </div>
  )
}

export function GroupFields(): ReactNode {
  const mode = useWatch<GroupDraft, 'mode'>({ name: 'mode' })
  const { venue } = useClub()
  return (
    <>
      <div className="pair">
        <TextField name="name" label="Nom" />
        <SelectField name="mode" label="Fonctionnement" options={toOptions(MODES)} />
      </div>
      <Times />
      <div className="pair">
        <NumberField
          name="minAge"
          label="Âge minimum"
          min={1}
          hint="Au 31 décembre de la saison. Vide : sans limite."
        />
        <NumberField name="maxAge" label="Âge maximum" min={1} />
      </div>
      {mode !== 'none' && (
        <>
          <div className="pair">
            <NumberField name="capacity" label="Places" min={1} />
            <SelectField name="typeId" label="Type de séance" options={TYPES} />
          </div>
          <TextField name="location" label="Lieu" placeholder={venue} hint="Vide : le lieu de jeu du club." />
          <div>
            <CheckboxField name="inSchoolHolidays" label="A lieu pendant les vacances scolaires" />
            {mode === 'season' && (
              <CheckboxField name="openToTrials" label="Ouvrir les places libres aux séances d'essai" />
            )}
          </div>
          <Coaches />
        </>
      )}
      <div className="pair">
        <SelectField name="audience" label="Rubrique sur le site" placeholder="Aucune" options={AUDIENCES} />
        <TextField name="label" label="Intitulé sur le site" hint="Vide : son nom et ses âges." />
      </div>
    </>
  )
}
