import { theSeating } from '#office/public'
import { membershipsHandler } from '#season/public'

export const handler = membershipsHandler(await theSeating())
