import type { Answer, Client } from '#local/client'
import { invoke } from '#local/lambda'
import { CognitoError } from '#local/stand-ins/cognito-internals'
import { dynamoError } from '#local/stand-ins/dynamo-engine'
import type { User } from '#shared/people/members/members'
import type { TestClub } from '#testing/club'

export const findUser = async (admin: Client, memberId: string): Promise<User | undefined> =>
  (await admin.call('GET /api/users', { query: {} })).items.find(({ id }) => id === memberId)

export const saveUser = (admin: Client, user: User, changes: object): Promise<Answer<undefined>> =>
  admin.send('PUT /api/members/{id}', { params: { id: user.id }, body: { ...user, ...changes } })

export const actOn = (
  admin: Client,
  accountId: string,
  action: 'approve' | 'suspend' | 'reactivate' | 'invitation',
): Promise<Answer<undefined>> => admin.send(`POST /api/accounts/{id}/${action}`, { params: { id: accountId } })

export const erase = (admin: Client, memberId: string, withDependants = false): Promise<Answer<undefined>> =>
  admin.send('DELETE /api/members/{id}', { params: { id: memberId }, query: { withDependants } })

export function failCognito(club: TestClub, failing: string): void {
  club.cognito.faults.before = (operation) => {
    if (operation === failing) throw new CognitoError('InternalErrorException', 'down')
  }
}

export function failTable(club: TestClub): void {
  club.dynamo.faults.before = (operation) => {
    if (operation === 'TransactWriteItems') throw dynamoError('ResourceNotFoundException', 'down')
  }
}

/** Ends the faults, and runs the outbox entries that they made fail. */
export async function sweep(club: TestClub): Promise<void> {
  await club.stream.idle()
  club.clearFaults()
  await invoke('worker', { time: new Date(Date.now() + 5 * 60_000).toISOString() })
}
