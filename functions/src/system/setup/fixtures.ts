import { invoke } from '#local/lambda'

/** What CloudFormation asks of `setup` in a first deployment, in its order. */
export async function deployFirst(properties: { adminEmail: string; clubName?: string }): Promise<void> {
  await invoke('setup', { RequestType: 'Create', ResourceProperties: properties })
  await invoke('setup', { RequestType: 'Create', ResourceProperties: { invites: properties.adminEmail } })
}
