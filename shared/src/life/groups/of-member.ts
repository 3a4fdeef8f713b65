// One member's groups and attendance, as their page shows them.
import * as z from 'zod'
import { absence, bookingStatus } from '../events/events'

export const place = z.object({ groupId: z.string(), name: z.string(), season: z.int(), status: bookingStatus })
export type GroupPlace = z.output<typeof place>

export const attendance = z.object({
  /** The registers of the last 12 weeks on which they were present or expected, latest first. */
  seances: z.array(
    z.object({
      id: z.string(),
      title: z.string(),
      startsAt: z.string(),
      status: z.enum(['present', 'excused', 'absent']),
    }),
  ),
  /** Those that are not over. */
  absences: z.array(absence),
})
export type MemberAttendance = z.output<typeof attendance>
