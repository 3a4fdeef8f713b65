import { accountingHandler, duesSource } from '#money/public'
import { allOwners, allSources } from '#office/public'

export const handler = accountingHandler([...(await allSources()), duesSource(await allOwners())])
