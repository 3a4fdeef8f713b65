import type { ReactNode } from 'react'
import * as z from 'zod'
import { ALL_MEDIA, MEDIA, type Medium } from '#shared/season/memberships/checklist-rules'
import { CheckboxField } from '../inputs'

type Ticks = Record<Medium, boolean>

export const tickedMedia = z
  .record(z.enum(ALL_MEDIA), z.boolean())
  .transform((ticks) => ALL_MEDIA.filter((medium) => ticks[medium]))

export const toTicks = (media: Medium[]): Ticks =>
  Object.fromEntries(ALL_MEDIA.map((medium) => [medium, media.includes(medium)])) as Ticks

export function MediaFields({ name }: { name: string }): ReactNode {
  return (
    <div>
      {ALL_MEDIA.map((medium) => (
        <CheckboxField key={medium} name={`${name}.${medium}`} label={MEDIA[medium]} />
      ))}
    </div>
  )
}
