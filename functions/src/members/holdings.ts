import type { Holdings } from '#core/holdings'
import { holdings as agenda } from '../agenda/holdings'
import { holdings as attendance } from '../attendance/holdings'
import { holdings as checklist } from '../checklist/holdings'
import { holdings as deposits } from '../deposits/holdings'
import { holdings as keyholders } from '../keyholders/holdings'
import { holdings as lineups } from '../lineups/holdings'
import { holdings as memberships } from '../memberships/holdings'
import { holdings as preferences } from '../preferences/holdings'
import { holdings as transfers } from '../transfers/holdings'

/** Every feature that holds something on a person. */
export const allHoldings: Holdings[] = [
  agenda,
  attendance,
  checklist,
  deposits,
  keyholders,
  lineups,
  memberships,
  preferences,
  transfers,
]
