// All that other domains may use of this one.
export { removeFeed } from './events/agenda/store'
export { openerOf, toOpen } from './events/keys/openings'
export { getKeyholders } from './events/keys/store'
export { bookingsOf, hasEnded, type BookingRecord, type ClubEvent } from './events/model'
export { eventKey, upcomingEvents } from './events/store'
export { readSummaries, summarise } from './events/views'
export { seancesOfMembers } from './groups/members/regulars'
export { withHours } from './groups/timetable/from-hours'
