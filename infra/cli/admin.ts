import { CommandError, type Command } from './command'

const add: Command = {
  name: 'admin add',
  operands: ['EMAIL'],
  summary: 'Make an address an active admin, to get a locked-out club back in',
  flags: {
    reset: { type: 'boolean', help: 'Also replace the password that this person has chosen, and turn off their TOTP' },
  },
  needsClub: true,
  async run({ operands: [typed], flags, progress }) {
    const [field, { enrolAdmin }, { loginRef, setPassword, signOutEverywhere, temporaryPassword, turnOffTotp }] =
      await Promise.all([
        import('#shared/platform/fields'),
        import('#server/people/accounts/invite'),
        import('#server/people/accounts/logins'),
      ])
    const email = field.email().safeParse(typed).data
    if (!email) throw new CommandError(`"${typed}" is not an e-mail address.`)

    progress('Giving the admin role')
    const { login } = await enrolAdmin(email)
    if (login.state === 'confirmed' && !flags.reset) {
      console.log(
        `${email} is an admin, and keeps their password. --reset replaces it${login.hasTotp ? ', and turns off their TOTP' : ''}.`,
      )
      return 0
    }
    await turnOffTotp(login)
    if (login.hasTotp) console.log('TOTP is turned off.')
    // Shown and not mailed: mail may be the very thing that is broken.
    const password = temporaryPassword()
    await setPassword(loginRef(login.sub), password, 'temporary')
    await signOutEverywhere(loginRef(login.sub))
    console.log(`${email} is an admin. Temporary password, to change at sign-in: ${password}`)
    return 0
  },
}

export const commands: Command[] = [add]
