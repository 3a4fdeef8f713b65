import type { ReactNode } from 'react'
import { Navigate, Route, Routes, useMatch } from 'react-router-dom'
import { Page } from '../../ui/page'
import { Tabs } from '../../ui/tabs'
import { SessionList } from './session-list'
import { SheetPage } from './sheet-page'
import { Statistics } from './statistics'
import './attendance.css'

export function AttendancePage(): ReactNode {
  return (
    <Routes>
      <Route index element={<Overview />} />
      <Route path="statistics" element={<Overview />} />
      <Route path=":id" element={<SheetPage />} />
      <Route path="*" element={<Navigate to="/admin/attendance" replace />} />
    </Routes>
  )
}

function Overview(): ReactNode {
  const showsCharts = useMatch('/admin/attendance/statistics') !== null
  return (
    <Page title="Présences">
      <Tabs
        label="Présences"
        tabs={[
          { to: '/admin/attendance', label: 'Pointage', current: !showsCharts },
          { to: '/admin/attendance/statistics', label: 'Fréquentation', current: showsCharts },
        ]}
      />
      {showsCharts ? <Statistics /> : <SessionList />}
    </Page>
  )
}
