import type { ReactNode } from 'react'
import { Route, Routes } from 'react-router-dom'
import { GenerateButton, HolidaysLink } from '../../features/life/events/seances/seance-tools'
import { GroupList } from '../../features/life/groups/timetable/group-list'
import { GroupPage } from '../../features/life/groups/timetable/group-page'
import { useHolds } from '../../lib/me'

export function AdminGroupsPage(): ReactNode {
  const generate = useHolds('coach') && <GenerateButton />
  return (
    <Routes>
      <Route
        index
        element={
          <GroupList
            actions={
              generate && (
                <>
                  <HolidaysLink />
                  {generate}
                </>
              )
            }
          />
        }
      />
      <Route path=":id" element={<GroupPage actions={generate} />} />
    </Routes>
  )
}
