import type { CanvasElement, Content } from 'pdfmake/interfaces'
import { PDF_COLORS, PDF_WIDTH } from '#platform/pdf'
import { sum } from '#shared/platform/money'

// Shapes are drawn and words are laid out as text, so a club's own words never enter any markup.

/** Neighbours differ in lightness too, for a report printed in black and white. */
export const GREENS = ['#0c6b52', '#8cc9a8', '#0a2f27', '#c9e85c', '#3f9b7c', '#c5ccc2'] as const
export const AMBERS = ['#d9822b', '#f6d9a8', '#7a3d10', '#f0b35e', '#b3541e', '#c5ccc2'] as const
export const SIDE_COLORS = { income: GREENS[0], expense: AMBERS[0] }

export interface Part {
  value: number
  color: string
}

export interface Slice extends Part {
  label: string
  /** Its value, as the legend spells it. */
  caption: string
}

export const percent = (part: number, whole: number): string => {
  const share = (100 * part) / whole
  return `${share > 0 && share < 1 ? '<\u00a01' : Math.round(share)}\u00a0%`
}

const swatch = (color: string): Content => ({ canvas: [{ type: 'rect', x: 0, y: 1.5, w: 7, h: 7, r: 2, color }] })

export const key = (entries: { label: string; color: string }[]): Content => ({
  columns: entries.flatMap(({ label, color }) => [
    { width: 11, stack: [swatch(color)] },
    { width: 'auto', text: label, marginRight: 14 },
  ]),
  style: 'muted',
  marginBottom: 8,
})

/** Parts end to end, on a scale where `max` fills `width`; `mark` is a target. */
export function bar(parts: Part[], { max, width, mark }: { max: number; width: number; mark?: number }): Content {
  const scale = (value: number): number => (max > 0 ? (Math.max(value, 0) / max) * width : 0)
  const canvas: CanvasElement[] = [{ type: 'rect', x: 0, y: 2, w: width, h: 7, color: PDF_COLORS.sunken }]
  let x = 0
  for (const { value, color } of parts.filter((part) => part.value > 0)) {
    canvas.push({ type: 'rect', x, y: 2, w: scale(value), h: 7, color })
    x += scale(value)
  }
  if (mark) canvas.push({ type: 'rect', x: scale(mark) - 0.6, y: 0, w: 1.2, h: 11, color: PDF_COLORS.ink })
  return { canvas }
}

const RADIUS = 50

function ring(parts: Part[], width: number): Content {
  const whole = sum(parts.map(({ value }) => value))
  let done = 0
  const canvas = parts.map(({ value, color }): CanvasElement => {
    const steps = Math.ceil((120 * value) / whole)
    const turns = Array.from({ length: steps + 1 }, (_, step) => (done + (value * step) / steps) / whole)
    done += value
    const arc = (radius: number): { x: number; y: number }[] =>
      turns.map((turn) => ({
        x: width / 2 + radius * Math.sin(2 * Math.PI * turn),
        y: RADIUS - radius * Math.cos(2 * Math.PI * turn),
      }))
    const points = [...arc(RADIUS), ...arc(RADIUS * 0.58).toReversed()]
    return { type: 'polyline', closePath: true, points, color, ...(parts.length > 1 && { lineColor: '#fff' }) }
  })
  return { canvas, marginBottom: 10 }
}

/** A ring above its legend. Slices of nothing, or less, are left out. */
export function donut(all: Slice[], width: number): Content {
  const slices = all.filter(({ value }) => value > 0)
  const whole = sum(slices.map(({ value }) => value))
  const legend = slices.map(({ label, caption, value, color }): Content => ({
    columns: [
      { width: 12, stack: [swatch(color)] },
      { width: width - 12 - 62 - 32, text: label },
      { width: 62, text: caption, alignment: 'right' },
      { width: 32, text: percent(value, whole), alignment: 'right', color: PDF_COLORS.muted },
    ],
    columnGap: 0,
    fontSize: 8.5,
    marginBottom: 2.5,
  }))
  return [ring(slices, width), ...legend]
}

/** The smallest of 1, 2 or 5 times a power of ten that reaches `value`. */
function roundUp(value: number): number {
  const power = 10 ** Math.floor(Math.log10(value))
  return ([1, 2, 5].find((factor) => factor * power >= value) ?? 10) * power
}

const AXIS_WIDTH = 52
const PLOT = { width: PDF_WIDTH.portrait - AXIS_WIDTH, height: 112 }

/** Groups of upright bars, side by side. `least` is the smallest step of the scale. */
export function columnChart(
  groups: { label: string; parts: Part[] }[],
  { format, least }: { format: (value: number) => string; least: number },
): Content {
  const values = groups.flatMap(({ parts }) => parts.map(({ value }) => value))
  const [low, high] = [Math.min(0, ...values), Math.max(least, ...values)]
  const step = roundUp(Math.max(least, (high - low) / 5))
  const [bottom, top] = [Math.floor(low / step), Math.ceil(high / step)]
  const ticks = Array.from({ length: top - bottom + 1 }, (_, index) => (bottom + index) * step)
  const y = (value: number): number => ((top - value / step) / (top - bottom)) * PLOT.height
  const slot = PLOT.width / groups.length

  const grid = ticks.map((tick): CanvasElement => {
    const lineColor = tick === 0 ? PDF_COLORS.muted : PDF_COLORS.line
    return { type: 'line', x1: 0, x2: PLOT.width, y1: y(tick), y2: y(tick), lineWidth: 0.5, lineColor }
  })
  const bars = groups.flatMap(({ parts }, group) =>
    parts.flatMap(({ value, color }, index): CanvasElement[] => {
      const w = Math.min(16, (slot * 0.7) / parts.length)
      const x = (group + 0.5) * slot + (index - parts.length / 2) * w
      return value === 0
        ? []
        : [{ type: 'rect', x, w: w - 1, y: y(Math.max(value, 0)), h: Math.abs(y(value) - y(0)), color }]
    }),
  )
  const axis = ticks.map((tick): Content => ({
    relativePosition: { x: 0, y: y(tick) - 5 },
    columns: [{ width: AXIS_WIDTH - 6, text: format(tick), alignment: 'right' }],
  }))
  const labels = groups.map(({ label }) => ({ width: slot, text: label, alignment: 'center' }) as const)
  return {
    stack: [
      ...axis,
      { canvas: [...grid, ...bars], marginLeft: AXIS_WIDTH },
      { columns: labels, margin: [AXIS_WIDTH, 4, 0, 0], fontSize: groups.length > 16 ? 6.5 : 8 },
    ],
    style: 'muted',
    fontSize: 8,
    marginTop: 4,
  }
}
