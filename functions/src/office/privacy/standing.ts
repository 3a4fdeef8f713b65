import { isReservation, owedCents, type Due } from '#money/public'
import { memberKey, type Account, type Member } from '#people/public'
import { queryAll } from '#platform/table'
import { membershipsOfMember } from '#season/public'
import { parisDate } from '#shared/platform/format'
import { formatEuros, sum } from '#shared/platform/money'
import { lastDayOf } from '#shared/platform/season'

/** What `gsi3` gathers on a member, with the fields that date it. */
interface Trace {
  entity: string
  gsi3sk: string
  status?: string
  submittedAt?: string
  createdAt?: string
  tickedAt?: string
}

export interface Standing {
  /** In the future while a membership runs or a booking is to come. */
  lastActiveOn: string
  /** In French: what is still to pay or to hand over, either way. */
  unsettled: string[]
}

const UNSETTLED = [
  { entity: 'claim', statuses: ['pending'], words: 'Une note de frais attend une décision.' },
  { entity: 'claim', statuses: ['approved'], words: 'Une note de frais reste à rembourser.' },
  { entity: 'order', statuses: ['pending', 'paid'], words: 'Une commande reste à payer ou à remettre.' },
]

function instantOf({ entity, gsi3sk, submittedAt, createdAt, tickedAt }: Trace): string | undefined {
  // A booking, and a séance to open, sort by their end.
  if (entity === 'booking' || entity === 'event') return gsi3sk.split('#')[1]
  // An entry is the treasurer's doing, and may be written years later.
  return entity === 'entry' ? undefined : (submittedAt ?? tickedAt ?? createdAt)
}

export async function standingOf(member: Member, account?: Account): Promise<Standing> {
  const [memberships, traces] = await Promise.all([
    membershipsOfMember(member.id),
    queryAll<Trace>({ index: 'gsi3', pk: memberKey(member.id).pk }),
  ])
  const instants = [
    member.createdAt,
    account?.createdAt,
    ...traces.map(instantOf),
    ...memberships.map(({ createdAt, cancelledAt }) => cancelledAt && createdAt),
  ]
  const days = [
    ...instants.flatMap((instant) => (instant ? parisDate(instant) : [])),
    ...memberships.flatMap(({ season, cancelledAt }) => (cancelledAt ? [] : lastDayOf(season))),
    account?.signedInOn ?? '',
  ]

  const dues = (traces.filter(({ entity }) => entity === 'due') as unknown as Due[])
    .filter((due) => !isReservation(due))
    .map(owedCents)
  const [owes, isOwed] = [sum(dues.filter((cents) => cents > 0)), -sum(dues.filter((cents) => cents < 0))]
  const open = UNSETTLED.filter(({ entity, statuses }) =>
    traces.some((trace) => trace.entity === entity && statuses.includes(trace.status ?? '')),
  )
  return {
    lastActiveOn: days.reduce((latest, day) => (day > latest ? day : latest)),
    unsettled: [
      ...(owes > 0 ? [`Il reste ${formatEuros(owes)} à payer.`] : []),
      ...(isOwed > 0 ? [`Le club lui doit ${formatEuros(isOwed)}.`] : []),
      ...open.map(({ words }) => words),
    ],
  }
}
