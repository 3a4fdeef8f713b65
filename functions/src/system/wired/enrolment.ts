import { theSeating } from '#office/public'
import { enrolmentHandler } from '#season/public'

export const handler = enrolmentHandler(await theSeating())
