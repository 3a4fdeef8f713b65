import { ownedByMembers } from '#people/public'
import type { Checks } from '#platform/checks'
import { checkPosted, type Expected } from '../accounting/posted'
import { claimItem, type Claim } from './store'

function expectedOf({ status, amountCents, decision, payment }: Claim): Expected[] {
  const debt: Expected = { id: decision?.entryId, kind: 'debt', amountCents }
  if (status === 'reimbursed') return [debt, { id: payment?.entryId, kind: 'repayment', amountCents }]
  return status === 'approved' ? [debt] : []
}

export const checks: Checks = {
  entities: { claim: claimItem },
  checks: {
    claims: (club) => checkPosted(club, 'claim', club.all<Claim>('claim'), expectedOf),
    claimants: ownedByMembers<Claim>('claim', {
      outlives: ({ status }) => status === 'approved' || status === 'reimbursed',
    }),
  },
  files: (club) =>
    club.all<Claim>('claim').flatMap((about) => (about.receipt ? { about, key: about.receipt.key } : [])),
}
