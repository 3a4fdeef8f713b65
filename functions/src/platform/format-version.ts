import { get } from './table'

/** The shape of the stored data that this code reads and writes. */
export const FORMAT_VERSION = 2

export const FORMAT_KEY = { pk: 'CLUB', sk: 'FORMAT' }

export class NewerFormat extends Error {
  override name = 'NewerFormat'

  constructor(version: number, known = FORMAT_VERSION) {
    super(`The data is in format ${version}, and this release reads up to ${known}: upgrade Volant.`)
  }
}

export async function storedFormat(known = FORMAT_VERSION): Promise<number> {
  const version = (await get<{ version: number }>(FORMAT_KEY))?.version ?? known
  if (version > known) throw new NewerFormat(version, known)
  return version
}
