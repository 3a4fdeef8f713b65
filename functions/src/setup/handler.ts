import { FORMAT_KEY, FORMAT_VERSION } from '#core/format-version'
import { logFailure } from '#core/log'
import { SETTINGS_KEY } from '#core/settings'
import { get } from '#core/table'
import { insert, tryTransact } from '#core/writes'
import { enrol } from '../accounts/invite'
import { sendInvitation } from '../accounts/logins'
import { publishSite } from '../site/publish'

export interface SetupProperties {
  adminEmail: string
  clubName?: string
}

export interface SetupEvent {
  RequestType: 'Create' | 'Update' | 'Delete'
  ResourceProperties: SetupProperties
  OldResourceProperties?: SetupProperties
}

/** Runs at deployment: stamps the table's format, names a new club, writes the site's pages, and invites its first admin. */
export async function handler(event: SetupEvent): Promise<{ PhysicalResourceId: string }> {
  const { adminEmail, clubName } = event.ResourceProperties
  if (event.RequestType !== 'Delete') {
    await stampFormat()
    if (clubName)
      await tryTransact([insert({ ...SETTINGS_KEY, entity: 'settings', values: { name: clubName }, version: 1 })])
    await publishSite()
    // Only a new address: a later deployment must not bring back an admin whom the club has removed.
    if (adminEmail !== event.OldResourceProperties?.adminEmail) await inviteAdmin(adminEmail)
  }
  return { PhysicalResourceId: 'club' }
}

async function stampFormat(): Promise<void> {
  await tryTransact([insert({ ...FORMAT_KEY, entity: 'format', version: FORMAT_VERSION })])
  const stored = await get<{ version: number }>(FORMAT_KEY)
  if (stored && stored.version > FORMAT_VERSION)
    throw new Error(
      `The data is in format ${stored.version}, and this release reads up to ${FORMAT_VERSION}: upgrade Volant.`,
    )
}

async function inviteAdmin(email: string): Promise<void> {
  const details = { firstName: 'Bureau', lastName: 'du club' }
  const { login } = await enrol({ email, roles: ['admin'], details }, new Date())
  if (login.state !== 'invited') return
  // In the SES sandbox the mail may not leave. 'Mot de passe oublié ?' sends it again later.
  await sendInvitation(email).catch((error: unknown) => logFailure("The first admin's invitation was not sent", error))
}
