import type { Checks } from '#platform/checks'
import { allChecks } from '#server/office/everything'
import { checks as system } from '#server/system/checks'

/** Between them, they know every entity of the table. */
export const features: Checks[] = [...(await allChecks()), system]
