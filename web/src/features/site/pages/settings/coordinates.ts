import type { Settings } from '#shared/platform/settings'

const DEGREES = String.raw`(-?\d{1,3}(?:[.,]\d+)?)`

/** A marker comes before the centre of the view, which a link often holds too. */
const SPELLINGS = [
  `mlat=${DEGREES}&mlon=${DEGREES}`,
  `!3d${DEGREES}!4d${DEGREES}`,
  String.raw`#map=\d+/${DEGREES}/${DEGREES}`,
  String.raw`@(-?\d+\.\d+),(-?\d+\.\d+)`,
  String.raw`^(-?\d+\.\d+),(-?\d+\.\d+)$`,
  String.raw`^${DEGREES}(?:\s*;\s*|,?\s+)${DEGREES}$`,
].map((source) => new RegExp(source))

/** Reads `48.58, 7.75`, `48,58 7,75`, or the address of a place on OpenStreetMap or Google Maps. */
export function parseCoordinates(typed: string): Settings['map'] {
  const [, ...parts] = SPELLINGS.map((spelling) => spelling.exec(typed.trim())).find(Boolean) ?? []
  const [latitude = NaN, longitude = NaN] = parts.map((part) => Number(part.replace(',', '.')))
  return Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180 ? { latitude, longitude } : null
}
