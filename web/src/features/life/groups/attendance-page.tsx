import { useEffect, type ReactNode } from 'react'
import { Navigate, Route, Routes, useMatch } from 'react-router-dom'
import { ADMIN_PATHS } from '#shared/platform/paths'
import { useStore } from '../../../lib/store'
import { Page, Tabs } from '../../../ui/page'
import { ErrorBanner } from '../../../ui/states'
import { SeanceList } from './seance-list'
import { SheetPage } from './sheet-page'
import { Statistics } from './statistics'
import { failures, sendAllTicks, unsent } from './unsent-ticks'
import './attendance.css'

export function AttendancePage(): ReactNode {
  useEffect(sendAllTicks, [])
  return (
    <Routes>
      <Route index element={<Overview />} />
      <Route path="statistics" element={<Overview />} />
      <Route path=":id" element={<SheetPage />} />
      <Route path="*" element={<Navigate to={ADMIN_PATHS.attendance} replace />} />
    </Routes>
  )
}

function Overview(): ReactNode {
  const showsCharts = useMatch(`${ADMIN_PATHS.attendance}/statistics`) !== null
  const failure = Object.values(useStore(failures)).find(Boolean)
  const isWaiting = Object.keys(useStore(unsent)).length > 0
  return (
    <Page title="Présences">
      <Tabs
        label="Présences"
        tabs={[
          { to: ADMIN_PATHS.attendance, label: 'Pointage', current: !showsCharts },
          { to: `${ADMIN_PATHS.attendance}/statistics`, label: 'Fréquentation', current: showsCharts },
        ]}
      />
      <ErrorBanner
        error={failure}
        failure="Un pointage reste à envoyer. Il est gardé sur cet appareil."
        onRetry={isWaiting ? sendAllTicks : undefined}
        onDismiss={isWaiting ? undefined : () => failures.set({})}
      />
      {showsCharts ? <Statistics /> : <SeanceList />}
    </Page>
  )
}
