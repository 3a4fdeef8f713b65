import { SendRawEmailCommand, SESClient } from '@aws-sdk/client-ses'
import MailComposer from 'nodemailer/lib/mail-composer'
import { CLIENT_OPTIONS, env, lazy } from '#core/env'
import { render, type Message } from '#core/message'
import { getSettings } from '#core/settings'

export const ses = lazy(() => new SESClient(CLIENT_OPTIONS))

export async function sendMail(to: string, message: Message): Promise<void> {
  const club = await getSettings()
  const from = { name: club.name, address: env('MAIL_SENDER') }
  const mime = await new MailComposer({ from, to, ...render(message, club.name) }).compile().build()
  await ses().send(
    new SendRawEmailCommand({
      Destinations: [to],
      RawMessage: { Data: mime },
      ConfigurationSetName: env('MAIL_CONFIGURATION_SET'),
    }),
  )
}
