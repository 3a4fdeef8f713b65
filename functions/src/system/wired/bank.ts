import { bankHandler } from '#money/public'
import { allSources } from '#office/public'

export const handler = bankHandler(await allSources())
