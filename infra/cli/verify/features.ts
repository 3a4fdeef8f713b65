import type { Checks } from '#core/checks'
import { checks as accounting } from '../../../functions/src/accounting/checks'
import { checks as accounts } from '../../../functions/src/accounts/checks'
import { checks as agenda } from '../../../functions/src/agenda/checks'
import { checks as announcements } from '../../../functions/src/announcements/checks'
import { checks as articles } from '../../../functions/src/articles/checks'
import { checks as attendance } from '../../../functions/src/attendance/checks'
import { checks as checklist } from '../../../functions/src/checklist/checks'
import { checks as claims } from '../../../functions/src/claims/checks'
import { checks as club } from '../../../functions/src/club/checks'
import { checks as deposits } from '../../../functions/src/deposits/checks'
import { checks as events } from '../../../functions/src/events/checks'
import { checks as families } from '../../../functions/src/families/checks'
import { checks as imports } from '../../../functions/src/imports/checks'
import { checks as invoices } from '../../../functions/src/invoices/checks'
import { checks as keyholders } from '../../../functions/src/keyholders/checks'
import { checks as licences } from '../../../functions/src/licences/checks'
import { checks as lineups } from '../../../functions/src/lineups/checks'
import { checks as memberships } from '../../../functions/src/memberships/checks'
import { checks as plans } from '../../../functions/src/plans/checks'
import { checks as preferences } from '../../../functions/src/preferences/checks'
import { checks as preinscriptions } from '../../../functions/src/preinscriptions/checks'
import { checks as privacy } from '../../../functions/src/privacy/checks'
import { checks as shop } from '../../../functions/src/shop/checks'
import { checks as statements } from '../../../functions/src/statements/checks'
import { checks as transfers } from '../../../functions/src/transfers/checks'

/** Between them, they know every entity of the table. */
export const features: Checks[] = [
  accounting,
  accounts,
  agenda,
  announcements,
  articles,
  attendance,
  checklist,
  claims,
  club,
  deposits,
  events,
  families,
  imports,
  invoices,
  keyholders,
  licences,
  lineups,
  memberships,
  plans,
  preferences,
  preinscriptions,
  privacy,
  shop,
  statements,
  transfers,
]
