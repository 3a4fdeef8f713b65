/** The shape of the stored data that this code reads and writes. */
export const FORMAT_VERSION = 1

export const FORMAT_KEY = { pk: 'CLUB', sk: 'FORMAT' }
