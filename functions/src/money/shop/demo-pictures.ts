import { png } from '#local/files'

// Pictures are drawn on a square of 100 by 100.
const PIXELS = 240
const [GREEN, DARK, LIME, CREAM, WHITE] = [0x0c6b52, 0x0a2f27, 0xd9f25a, 0xe4ead8, 0xffffff]

/** The distance to a shape's edge, negative inside. `x` runs from the middle, since every picture is symmetrical. */
type Shape = (x: number, y: number) => number

const disc =
  (centreY: number, radius: number): Shape =>
  (x, y) =>
    Math.sqrt(x * x + (y - centreY) ** 2) - radius

/** Between two heights, with a half-width at each. */
const band =
  (top: number, bottom: number, topHalf: number, bottomHalf = topHalf): Shape =>
  (x, y) =>
    Math.max(top - y, y - bottom, x - topHalf - ((y - top) / (bottom - top)) * (bottomHalf - topHalf))

function blend(under: number, over: number, share: number): number {
  const channel = (shift: number): number =>
    Math.round(((under >> shift) & 255) * (1 - share) + ((over >> shift) & 255) * share) << shift
  return channel(16) | channel(8) | channel(0)
}

const draw = (...layers: [Shape, number][]): Buffer =>
  png(PIXELS, PIXELS, (column, row) => {
    const [x, y] = [Math.abs((column * 100) / PIXELS - 50), (row * 100) / PIXELS]
    let colour = CREAM
    for (const layer of layers) {
      const cover = 0.5 - (layer[0](x, y) * PIXELS) / 100
      if (cover > 0) colour = cover >= 1 ? layer[1] : blend(colour, layer[1], cover)
    }
    return colour
  })

export const tube = (): Buffer =>
  draw(
    [band(14, 88, 13), DARK],
    [band(11, 18, 14), LIME],
    [band(83, 90, 14), LIME],
    [band(38, 55, 9, 3.5), WHITE],
    [disc(59, 3.5), LIME],
  )

const ribs: Shape = (x, y) => {
  const spread = 1 + (64 - y) / 23
  return Math.max(22 - y, y - 62, Math.min(Math.abs(x - 1.6 * spread), Math.abs(x - 4.8 * spread)) - 0.6)
}

export const shuttle = (): Buffer =>
  draw(
    [disc(50, 42), GREEN],
    [band(24, 64, 22, 8), LIME],
    [ribs, GREEN],
    [band(49, 51, 13.2, 12.5), LIME],
    [disc(72, 8), WHITE],
    [band(64, 72, 8), WHITE],
    [band(64, 67, 8), DARK],
  )

const sleeves: Shape = (x, y) => Math.max(18 - y, (x - y - 6) * 0.7, (x + y - 77) * 0.7)

export const shirt = (): Buffer =>
  draw(
    [(x, y) => Math.max(sleeves(x, y), y - 47), GREEN],
    [band(18, 84, 22), GREEN],
    [disc(16, 11), CREAM],
    [band(44, 50, 22), LIME],
    [band(53, 55, 22), WHITE],
  )

export const shorts = (): Buffer =>
  draw([band(24, 76, 24, 34), DARK], [band(24, 31, 24, 25.4), LIME], [band(52, 77, 0, 6), CREAM])
