import { FORMAT_KEY, FORMAT_VERSION } from '#core/format-version'
import { logFailure } from '#core/log'
import { SETTINGS_KEY } from '#core/settings'
import { insert, tryTransact } from '#core/writes'
import { sendInvitation } from '../accounts/logins'
import { publishSite } from '../site/publish'
import { enrolAdmin } from './admin'
import { migrate } from './migrations'

export interface SetupProperties {
  adminEmail: string
  clubName?: string
}

export interface SetupEvent {
  RequestType: 'Create' | 'Update' | 'Delete'
  ResourceProperties: SetupProperties
  OldResourceProperties?: SetupProperties
}

/** Runs at deployment: brings the table to this release's format, names a new club, writes the site's pages, and invites its first admin. */
export async function handler(event: SetupEvent): Promise<{ PhysicalResourceId: string }> {
  const { adminEmail, clubName } = event.ResourceProperties
  if (event.RequestType !== 'Delete') {
    await tryTransact([insert({ ...FORMAT_KEY, entity: 'format', version: FORMAT_VERSION })])
    await migrate()
    if (clubName)
      await tryTransact([insert({ ...SETTINGS_KEY, entity: 'settings', values: { name: clubName }, version: 1 })])
    await publishSite()
    // Only a new address: a later deployment must not bring back an admin whom the club has removed.
    if (adminEmail !== event.OldResourceProperties?.adminEmail) await inviteAdmin(adminEmail)
  }
  return { PhysicalResourceId: 'club' }
}

async function inviteAdmin(email: string): Promise<void> {
  const { login } = await enrolAdmin(email)
  if (login.state !== 'invited') return
  // In the SES sandbox the mail may not leave. 'Mot de passe oublié ?' sends it again later.
  await sendInvitation(email).catch((error: unknown) => logFailure("The first admin's invitation was not sent", error))
}
