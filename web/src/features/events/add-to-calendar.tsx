import { CalendarPlus } from 'lucide-react'
import type { ReactNode } from 'react'
import { useAction } from '../../lib/action'
import { api } from '../../lib/api'
import { download } from '../../lib/files'
import { ErrorBanner } from '../../ui/banner'
import { Button } from '../../ui/button'

export function AddToCalendar({
  event,
  isPublic,
}: {
  event: { id: string; title: string }
  isPublic: boolean
}): ReactNode {
  const { run, pending, error } = useAction(async () => {
    const route = isPublic ? 'GET /api/public/events/{id}/calendar.ics' : 'GET /api/events/{id}/calendar.ics'
    const entry = await api(route, { params: { id: event.id } })
    download(new Blob([entry], { type: 'text/calendar' }), `${event.title}.ics`)
  })
  return (
    <>
      <div>
        <Button icon={CalendarPlus} pending={pending} onClick={() => void run()}>
          Ajouter à mon agenda
        </Button>
      </div>
      <ErrorBanner error={error} failure="L'événement n'a pas pu être téléchargé." />
    </>
  )
}
