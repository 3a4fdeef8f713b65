import type { Holdings } from '#core/holdings'
import { holdings as accounting } from '../accounting/holdings'
import { holdings as agenda } from '../agenda/holdings'
import { holdings as attendance } from '../attendance/holdings'
import { holdings as checklist } from '../checklist/holdings'
import { holdings as claims } from '../claims/holdings'
import { holdings as deposits } from '../deposits/holdings'
import { holdings as events } from '../events/holdings'
import { holdings as families } from '../families/holdings'
import { holdings as files } from '../files/holdings'
import { holdings as imports } from '../imports/holdings'
import { holdings as keyholders } from '../keyholders/holdings'
import { holdings as licences } from '../licences/holdings'
import { holdings as lineups } from '../lineups/holdings'
import { holdings as memberships } from '../memberships/holdings'
import { holdings as preferences } from '../preferences/holdings'
import { holdings as preinscriptions } from '../preinscriptions/holdings'
import { holdings as privacy } from '../privacy/holdings'
import { holdings as shop } from '../shop/holdings'
import { holdings as transfers } from '../transfers/holdings'

/** Every feature that holds something on a person. */
export const allHoldings: Holdings[] = [
  accounting,
  agenda,
  attendance,
  checklist,
  claims,
  deposits,
  events,
  families,
  files,
  imports,
  keyholders,
  licences,
  lineups,
  memberships,
  preferences,
  preinscriptions,
  privacy,
  shop,
  transfers,
]
