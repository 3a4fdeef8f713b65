import type { Payable, TransferView } from '#shared/money/claims/transfers'
import { sum } from '#shared/platform/money'
import { bankAccountsOf } from '../../accounting/chart'
import { readLedger } from '../../accounting/store'
import { getClaims, openClaims, type Claim } from '../store'
import { viewer } from '../views'
import { getClubBank, getPayees } from './bank-details'
import { debitsOldAccount, misdirected } from './outdated'
import type { Transfer } from './store'
import { claimsLeft, isWaitingIn } from './work'

type Line = TransferView['claims'][number]

function stateOf(transfer: Transfer, claim: Claim): Line['state'] {
  if (isWaitingIn(transfer, claim)) return 'waiting'
  return claim.transfer?.id === transfer.id ? 'paid' : 'released'
}

function statusOf({ work }: Transfer, lines: Line[]): TransferView['status'] {
  if (work) return 'working'
  if (lines.some(({ state }) => state === 'waiting')) return 'ready'
  return lines.some(({ state }) => state === 'paid') ? 'paid' : 'cancelled'
}

export async function toViews(transfers: Transfer[]): Promise<TransferView[]> {
  const claims = await getClaims(transfers.flatMap(({ claimIds }) => claimIds))
  const [view, changed] = await Promise.all([viewer([...claims.values()]), misdirected([...claims.values()])])
  const views = transfers.map(async (transfer) => {
    const { work, claimIds } = transfer
    const lines = claimIds
      .flatMap((id) => claims.get(id) ?? [])
      .map((claim) => ({
        ...view(claim),
        state: stateOf(transfer, claim),
        isRefused: transfer.refusedClaimIds?.includes(claim.id) || undefined,
        hasIbanChanged: (isWaitingIn(transfer, claim) && changed.includes(claim)) || undefined,
      }))
    const status = statusOf(transfer, lines)
    const counted = lines.filter(({ state }) => state !== 'released' || status === 'cancelled')
    return {
      ...transfer,
      status,
      claims: lines,
      hasClubIbanChanged: (status === 'ready' && (await debitsOldAccount(transfer))) || undefined,
      totalCents: sum(counted.map(({ amountCents }) => amountCents)),
      progress: work && { done: work.total - claimsLeft(work), total: work.total },
    }
  })
  return Promise.all(views)
}

export async function readPayable(): Promise<Payable> {
  const [approved, ledger] = await Promise.all([openClaims('approved'), readLedger()])
  const claims = approved.filter(({ transfer }) => !transfer)
  const [view, payees, accounts] = await Promise.all([
    viewer(claims),
    getPayees(claims.map(({ memberId }) => memberId)),
    Promise.all(
      bankAccountsOf(ledger).map(async ({ id, name }) => {
        const details = await getClubBank(id)
        return { id, name, details, version: details?.version ?? 0 }
      }),
    ),
  ])
  return {
    claims: claims.map((claim) => ({ ...view(claim), refusal: claim.refusal, payee: payees.get(claim.memberId) })),
    accounts,
  }
}
