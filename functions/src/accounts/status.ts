import { conflict } from '#core/errors'
import type { Message } from '#core/message'
import { enqueue } from '#core/outbox'
import type { Commit } from '#core/serve'
import { optimistically } from '#core/writes'
import type { AccountStatus } from '#shared/account-status'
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
export function changeStatus(id: string, move: keyof typeof MOVES, commit: Commit): Promise<void> {
  const { from, to, message } = MOVES[move]
  return optimistically(async () => {
    const account = await requireAccount(id)
    if (account.status === to) return
    if (!from.includes(account.status))
      throw conflict('wrong_status', `Ce compte est ${account.status === 'pending' ? 'à valider' : 'suspendu'}.`)
    const mail = message ? [enqueue({ kind: 'mail', to: account.email, message })] : []
    await commit([...(await changeAccount(account, { status: to })), ...mail], undefined)
  })
}
