import type { ReactNode } from 'react'
import type { StaffDashboard } from '#shared/office/dashboards/staff'
import { useHolds } from '../../../../lib/me'
import { useRead } from '../../../../lib/queries'
import { Page } from '../../../../ui/page'
import { Loaded } from '../../../../ui/states'
import { CountCards, Statistics } from './counts'
import { Feed } from './feed'
import { Setup } from './setup'
import { ToDo } from './to-do'
import './staff-dashboard.css'

function Panels({ counts, activity, newcomers, setup, settings }: StaffDashboard): ReactNode {
  if (!useHolds('admin')) return <ToDo counts={counts} newcomers={newcomers} />
  const steps = <Setup setup={setup} settings={settings} />
  // Once a club has plans and séances, the steps left give way to the day's work.
  const isRunning = setup.plans && setup.sessions
  return (
    <>
      {!isRunning && steps}
      <div className="overview-panels">
        <ToDo counts={counts} newcomers={newcomers} />
        <Feed activity={activity} />
        <div className="stack">
          {isRunning && steps}
          <Statistics counts={counts} />
        </div>
      </div>
    </>
  )
}

export function StaffDashboardPage(): ReactNode {
  const query = useRead('GET /api/overview')
  return (
    <Page title="Tableau de bord">
      {useHolds('admin') && <CountCards counts={query.data?.counts} />}
      <Loaded query={query} failure="Une erreur est survenue lors du chargement du tableau de bord.">
        {(overview) => <Panels {...overview} />}
      </Loaded>
    </Page>
  )
}
