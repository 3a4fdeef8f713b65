import { expect, test } from 'vitest'
import { parseCoordinates } from './coordinates'

test.each([
  '48.58, -7.75',
  ' 48.58,-7.75 ',
  '48,58 -7,75',
  '48,58, -7,75',
  '48,58;-7,75',
  'https://www.openstreetmap.org/#map=17/48.58/-7.75&layers=N',
  'https://www.openstreetmap.org/?mlat=48.58&mlon=-7.75#map=12/48.6/-7.8',
  'https://www.google.com/maps/@48.58,-7.75,17z',
  'https://www.google.com/maps/place/Gymnase/@48.6,-7.8,17z/data=!8m2!3d48.58!4d-7.75!16s',
])('%s is read', (typed) => expect(parseCoordinates(typed)).toEqual({ latitude: 48.58, longitude: -7.75 }))

test.each(['', '48,58', '91, 7', '48, 181', '1 allée du Filet 67999'])('%j is not a position', (typed) =>
  expect(parseCoordinates(typed)).toBeNull(),
)
