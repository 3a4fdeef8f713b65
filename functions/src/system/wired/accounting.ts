import { accountingHandler } from '#money/public'
import { allSources } from '#office/public'

export const handler = accountingHandler(await allSources())
