import { enrol } from '../accounts/invite'

/** Makes an address an active admin, whether or not it has an account, and mails nothing. */
export const enrolAdmin = (email: string): ReturnType<typeof enrol> =>
  enrol({ email, roles: ['admin'], details: { firstName: 'Bureau', lastName: 'du club' } }, new Date())
