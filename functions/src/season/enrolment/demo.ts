import { transact } from '#platform/writes'
import type { Cast } from '#server/people/cast'
import { parisDate } from '#shared/platform/format'
import { addDays, toInstant } from '#shared/platform/time'
import type { PlanCategory } from '#shared/season/memberships/plans'
import { originAmong, record } from './applying'
import { accept } from './offer'

// Two siblings, one of whom the other parent pre-inscribes too.
const VISITORS: [name: string, age: number, mailbox: string, category: PlanCategory][] = [
  ['Manon Lob', 9, 'famille.lob', 'youth'],
  ['Jules Lob', 13, 'famille.lob', 'youth'],
  ['Anaïs Slice', 27, 'anais.slice', 'competition'],
  ['Jules Lob', 13, 'papa.lob', 'youth'],
  ['Bruno Fixé', 46, 'bruno.fixe', 'adult'],
]

export const rank = 90

export async function seed({ admin }: Cast): Promise<void> {
  const now = new Date()
  const today = parisDate(now)
  const [startsAt, endsAt] = [toInstant(addDays(today, -14)), toInstant(`${addDays(today, 90)}T23:59`)]
  await admin.call('POST /api/preinscription-periods', { body: { startsAt, endsAt, active: true } })

  const { plans } = await admin.call('GET /api/public/preinscriptions/offer')
  for (const [name, age, mailbox, category] of VISITORS) {
    const [firstName = '', lastName = ''] = name.split(' ')
    const plan = plans.find((each) => each.category === category)
    if (!plan) continue
    const birthDate = `${Number(today.slice(0, 4)) - age}-03-${10 + (age % 18)}`
    const form = { firstName, lastName, birthDate, planId: plan.id }
    // As if each had followed their link.
    const { applications, guards } = await accept(`${mailbox}@example.org`, [form], now)
    await transact([...(await record(applications, originAmong([]), now)).writes, ...guards])
  }
}
