import { staleVersion } from '#platform/errors'
import { get, type Key } from '#platform/table'
import { putNext, type Write } from '#platform/writes'
import type { ClubForm } from '#shared/season/enrolment/form'

const KEY: Key = { pk: 'PREINSCRIPTIONS', sk: 'FORM' }

const BLANK: ClubForm = { questions: [], rules: null, familyDiscount: { secondCents: 0, furtherCents: 0 }, version: 0 }

export const getClubForm = async (): Promise<ClubForm> => (await get<ClubForm>(KEY)) ?? BLANK

export const saveClubForm = (form: ClubForm): Write =>
  putNext({ ...form, ...KEY, entity: 'enrolment-form' }, form.version, staleVersion)
