import { bankHandler } from '#money/public'
import { allOwners, allSources } from '#office/public'

export const handler = bankHandler(await allSources(), await allOwners())
