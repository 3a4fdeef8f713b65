import { duesHandler } from '#money/public'
import { allOwners } from '#office/public'

export const handler = duesHandler(await allOwners())
