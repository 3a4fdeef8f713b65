import { createHmac } from 'node:crypto'
import {
  AssociateSoftwareTokenCommand,
  SetUserMFAPreferenceCommand,
  VerifySoftwareTokenCommand,
} from '@aws-sdk/client-cognito-identity-provider'
import type { Person } from '#local/client'
import { cognito } from './logins'

const BASE_32 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567'

/** What a phone shows, `steps` half-minutes from now. From RFC 6238, so as to owe nothing to the stand-in. */
export function codeFor(key: string, steps = 0): string {
  const bits = [...key.replace(/\s/g, '')].map((letter) => BASE_32.indexOf(letter).toString(2).padStart(5, '0'))
  const secret = Buffer.from((bits.join('').match(/.{8}/g) ?? []).map((byte) => parseInt(byte, 2)))
  const counter = Buffer.alloc(8)
  counter.writeUInt32BE(Math.floor(Date.now() / 30_000) + steps, 4)
  const hash = createHmac('sha1', secret).update(counter).digest()
  return String((hash.readUInt32BE(hash.readUInt8(19) % 16) % 2 ** 31) % 1_000_000).padStart(6, '0')
}

/** Gives the key. It spends the code of this half-minute. */
export async function turnOnTotp({ token: AccessToken }: Person): Promise<string> {
  const { SecretCode = '' } = await cognito().send(new AssociateSoftwareTokenCommand({ AccessToken }))
  await cognito().send(new VerifySoftwareTokenCommand({ AccessToken, UserCode: codeFor(SecretCode) }))
  const SoftwareTokenMfaSettings = { Enabled: true, PreferredMfa: true }
  await cognito().send(new SetUserMFAPreferenceCommand({ AccessToken, SoftwareTokenMfaSettings }))
  return SecretCode
}
