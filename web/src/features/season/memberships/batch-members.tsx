import { useState, type ReactNode } from 'react'
import { ageCategory } from '#shared/people/age-category'
import { fullName, matches, plural } from '#shared/platform/format'
import type { Candidate, EnrolmentChoices } from '#shared/season/memberships/memberships'
import { useHolds } from '../../../lib/me'
import { Button } from '../../../ui/button'
import { Checkbox, Select } from '../../../ui/control'
import { HiddenTicks } from '../../../ui/data-list/ticks'
import { useField } from '../../../ui/field'
import { MemberFilter } from './member-filter'

interface Group {
  value: string
  label: string
  has: (member: Candidate) => boolean
}

function groupsOf(season: number, { plans, members }: EnrolmentChoices): Group[] {
  const isAdult = (birthDate: string): boolean => ['Senior', 'Vétéran'].includes(ageCategory(birthDate, season).group)
  const groups: Group[] = [
    { value: 'youth', label: 'Jeunes', has: ({ birthDate }) => Boolean(birthDate && !isAdult(birthDate)) },
    { value: 'adults', label: 'Adultes', has: ({ birthDate }) => Boolean(birthDate && isAdult(birthDate)) },
    { value: 'unknown', label: 'Âge inconnu', has: ({ birthDate }) => !birthDate },
    ...plans.map(({ id, name }): Group => {
      return { value: id, label: `La saison passée : ${name}`, has: ({ lastPlanId }) => lastPlanId === id }
    }),
  ]
  // A treasurer is given no birth date.
  const hasAges = members.some(({ birthDate }) => birthDate)
  return groups.filter(({ value, has }) => members.some(has) && (hasAges || value !== 'unknown'))
}

const listedName = ({ firstName, lastName }: Candidate): string => `${lastName} ${firstName}`
const collator = new Intl.Collator('fr')

/** Those who have no membership yet, to tick as `memberIds`. */
export function BatchMembers({ season, choices }: { season: number; choices: EnrolmentChoices }): ReactNode {
  const { value: ids, set, control, notes } = useField<string[]>({ name: 'memberIds' })
  const [search, setSearch] = useState('')
  const [groupValue, setGroupValue] = useState('')
  const groups = groupsOf(season, choices)
  const group = groups.find(({ value }) => value === groupValue)
  const shown = choices.members
    .filter((member) => !member.enrolled && (group?.has(member) ?? true) && matches(search, fullName(member)))
    .sort((a, b) => collator.compare(listedName(a), listedName(b)))

  // The form holds the ticks that are shown. The others wait here for the search to change.
  const [hidden, setHidden] = useState<Candidate[]>([])
  const ticked = new Set(ids)
  const areTicked = shown.every(({ id }) => ticked.has(id))
  function tick(members: Candidate[], on: boolean): void {
    const changed = new Set(members.map(({ id }) => id))
    set([...ids.filter((id) => !changed.has(id)), ...(on ? changed : [])])
  }
  function find(text: string): void {
    const all = [...hidden, ...choices.members.filter(({ id }) => ticked.has(id))]
    const isFound = (member: Candidate): boolean => matches(text, fullName(member))
    setSearch(text)
    setHidden(all.filter((member) => !isFound(member)))
    set(all.filter(isFound).map(({ id }) => id))
  }
  // Ticks left in another group would take this plan unseen.
  function showGroup(value: string): void {
    setGroupValue(value)
    setHidden([])
    set([])
  }

  return (
    <fieldset className="field" aria-describedby={control['aria-describedby']}>
      <legend>Membres sans adhésion</legend>
      <div className="pair">
        <MemberFilter label="Rechercher un membre" value={search} onChange={find} />
        <Select aria-label="Groupe" placeholder="Tous" options={groups} value={groupValue} onChange={showGroup} />
      </div>
      <div className="row spread">
        <p className="muted small" role="status">
          {shown.length > 0 ? plural(shown.length, 'membre') : 'Aucun membre'}
        </p>
        {shown.length > 0 && (
          <Button kind="quiet" onClick={() => tick(shown, !areTicked)}>
            {areTicked ? 'Tout décocher' : 'Tout cocher'}
          </Button>
        )}
      </div>
      <HiddenTicks count={hidden.length} />
      <div className="batch-members">
        {shown.map((member) => (
          <Checkbox key={member.id} checked={ticked.has(member.id)} onChange={(checked) => tick([member], checked)}>
            <span>
              {listedName(member)} <span className="muted small">{member.birthDate?.slice(0, 4)}</span>
            </span>
          </Checkbox>
        ))}
      </div>
      {!useHolds('secretary') && (
        <p className="muted small">
          La première adhésion d'un enfant est saisie par le secrétaire ou un administrateur.
        </p>
      )}
      {notes}
    </fieldset>
  )
}
