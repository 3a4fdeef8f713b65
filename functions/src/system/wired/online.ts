import { onlineHandler } from '#money/public'
import { allOwners } from '#office/public'

export const handler = onlineHandler(await allOwners())
