/** A school calendar in the ministry's form. Each period is a title, its first day and the day classes resume. */
export function schoolCalendar(...periods: [title: string, start: string, end: string][]): string {
  const events = periods.flatMap(([title, start, end]) => [
    'BEGIN:VEVENT',
    `DTSTART;VALUE=DATE:${start.replaceAll('-', '')}`,
    `DTEND;VALUE=DATE:${end.replaceAll('-', '')}`,
    `SUMMARY:${title}`,
    'END:VEVENT',
  ])
  const head = ['BEGIN:VCALENDAR', 'VERSION:2.0', 'X-WR-CALNAME:Calendrier scolaire - Zone B']
  return [...head, ...events, 'END:VCALENDAR', ''].join('\r\n')
}

export const calendarBody = (content: string | Buffer): { file: string } => ({
  file: Buffer.from(content).toString('base64'),
})
