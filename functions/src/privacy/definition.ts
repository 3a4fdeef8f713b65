import type { FunctionDefinition } from '#core/definition'

export const definition: FunctionDefinition = {
  readsTable: true,
  writes: ['MEMBER#*', 'ACCOUNT#*', 'EMAIL#*', 'ADMINS', 'HEADCOUNT', 'OUTBOX#*', 'QUOTA#*', 'AUDIT'],
  cognito: ['AdminGetUser'],
}
