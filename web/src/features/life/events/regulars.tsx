import { CircleCheck, CircleOff } from 'lucide-react'
import { lazy, Suspense, useState, type ReactNode } from 'react'
import { formatDate } from '#shared/platform/format'
import { useMe } from '../../../lib/me'
import { useAction, useWrite } from '../../../lib/queries'
import { useNow } from '../../../lib/store'
import { Button } from '../../../ui/button'
import { ErrorBanner, toast } from '../../../ui/states'
import { DOWNLOAD_FAILURE, type FamilyMember, type SlotProps } from './slot'
import './slot-booking.css'

// Forms and their schemas stay out of what a visitor downloads.
const AbsenceDialog = lazy(async () => ({ default: (await import('../../../ui/people/absence-dialog')).AbsenceDialog }))

/** Those of the family whom a séance expects as members of its group, each with a way to say that they will miss it. */
export function Regulars({ event, slot }: SlotProps): ReactNode {
  const family = useMe()?.members ?? []
  const isAhead = slot.endsAt > useNow()
  const [absent, setAbsent] = useState<FamilyMember>()
  const open = useAction((member: FamilyMember) =>
    import('../../../ui/people/absence-dialog').then(() => setAbsent(member)),
  )
  const remove = useWrite('DELETE /api/me/absences/{memberId}/{id}')
  const takeBack = useAction(async (memberId: string, id: string) => {
    await remove({ params: { memberId, id } })
    toast('Absence retirée')
  })
  const regulars = family.flatMap((member) => {
    const place = slot.mine?.find(({ memberId, isRegular }) => isRegular && memberId === member.id)
    return place ? { member, absence: place.absence } : []
  })
  if (regulars.length === 0 || event.cancellation) return null

  return (
    <>
      <ul className="slot-mine regulars stack tight">
        {regulars.map(({ member, absence }) => (
          <li key={member.id} data-tone={absence ? 'neutral' : 'green'}>
            <span className="with-icon">
              {absence ? <CircleOff aria-hidden /> : <CircleCheck aria-hidden />}
              {family.length > 1 && `${member.firstName} : `}
              {absence ? 'Absence signalée' : 'Dans le groupe'}
              {absence && absence.from < absence.to && ` du ${formatDate(absence.from)} au ${formatDate(absence.to)}`}
            </span>
            {isAhead && (
              <Button
                kind="quiet"
                pending={open.pending || takeBack.pending}
                onClick={() => void (absence ? takeBack.run(member.id, absence.id) : open.run(member))}
              >
                {absence ? "Retirer l'absence" : 'Signaler une absence'}
              </Button>
            )}
          </li>
        ))}
      </ul>
      <ErrorBanner error={takeBack.error} failure="L'absence n'a pas pu être retirée." />
      <ErrorBanner error={open.error} failure={DOWNLOAD_FAILURE} onRetry={() => location.reload()} />
      <Suspense>
        {absent && <AbsenceDialog member={absent} seance={event} onClose={() => setAbsent(undefined)} />}
      </Suspense>
    </>
  )
}
