import { conflict } from '#platform/errors'
import type { Message } from '#platform/message'
import { enqueue } from '#platform/outbox'
import { optimistically } from '#platform/writes'
import type { AccountStatus } from '#shared/people/accounts/account-status'
import { guardStaff } from '../caller'
import type { Acting } from '../serve'
import { accepted } from '../standing'
import { approved, reactivated } from './notices'
import { changeAccount, requireAccount } from './store'

const MOVES: Record<
  'approve' | 'suspend' | 'reactivate',
  { from: AccountStatus[]; to: AccountStatus; message?: Message }
> = {
  approve: { from: ['pending'], to: 'active', message: approved },
  suspend: { from: ['pending', 'active'], to: 'suspended' },
  reactivate: { from: ['suspended'], to: 'active', message: reactivated },
}

/** Cognito is not told: every request reads the status from the table. Asking twice does nothing more. */
export function changeStatus(id: string, move: keyof typeof MOVES, { caller, now, commit }: Acting): Promise<void> {
  const { from, to, message } = MOVES[move]
  return optimistically(async () => {
    const account = await requireAccount(id)
    guardStaff(caller, account)
    const after = { ...(move === 'approve' ? accepted(account, now) : account), status: to }
    if (account.status === to && account.acceptedAt === after.acceptedAt) return
    if (![...from, to].includes(account.status))
      throw conflict('wrong_status', `Ce compte est ${account.status === 'pending' ? 'à valider' : 'suspendu'}.`)
    const next = message
      ? enqueue({ kind: 'mail', to: account.email, message })
      : enqueue({ kind: 'release-members', accountId: id, memberIds: account.memberIds })
    await commit([...(await changeAccount(account, after)), next], undefined)
  })
}
