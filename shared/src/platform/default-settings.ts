import type { Settings } from './settings'
import { toHours, type Group } from './timetable'

export const BLANK_GROUP: Omit<Group, 'id' | 'name' | 'times'> = {
  mode: 'booking',
  typeId: 'training',
  capacity: 24,
  minAge: null,
  maxAge: null,
  location: null,
  inSchoolHolidays: false,
  openToTrials: false,
  audience: null,
  label: null,
  coachIds: [],
  version: 1,
}

type Time = [id: string, weekday: number, from: string, to: string]

const group = (name: string, details: Partial<Group>, ...times: [Time, ...Time[]]): Group => ({
  ...BLANK_GROUP,
  ...details,
  id: `grp_${times[0][0]}`,
  name,
  times: times.map(([id, weekday, from, to]) => ({ id, weekday, from, to })),
})

export const DEFAULT_GROUPS = [
  group('Mini Bad', { audience: 'youth', minAge: 6, maxAge: 9, capacity: 16 }, [
    'monday-mini-bad',
    1,
    '17:30',
    '18:30',
  ]),
  group(
    'Adolescents',
    { audience: 'youth', minAge: 10, maxAge: 16 },
    ['monday-teens', 1, '18:30', '20:00'],
    ['thursday-teens', 4, '17:30', '19:00'],
  ),
  group('Adultes Loisirs', { audience: 'adults', label: 'Loisirs (encadré)' }, ['monday-leisure', 1, '20:00', '21:00']),
  group('Adultes Compétiteurs', { audience: 'adults', label: 'Compétiteurs', capacity: 16 }, [
    'thursday-competitors',
    4,
    '19:00',
    '20:00',
  ]),
  group(
    'Jeu Libre',
    { audience: 'free-play', label: 'Tous niveaux', typeId: 'free-play', capacity: 28 },
    ['monday-free-play', 1, '20:00', '23:00'],
    ['tuesday-free-play', 2, '20:00', '23:30'],
    ['thursday-free-play', 4, '20:00', '23:00'],
  ),
]

/** The table holds only what a club has changed, so a new setting needs no migration. */
export const DEFAULT_SETTINGS: Settings = {
  name: 'Club de badminton',
  tagline: 'Le badminton pour tous, du loisir à la compétition',
  foundedYear: null,
  labelStars: 0,
  logoId: null,
  photoId: null,
  colour: null,
  partners: [],
  contactForm: false,
  clubMenu: null,
  hasTeams: false,
  hasKeyholders: false,
  venue: 'Complexe sportif',
  address: null,
  phone: null,
  messaging: null,
  email: null,
  map: null,
  ...toHours(DEFAULT_GROUPS),
  legalForm: null,
  registerReference: null,
  siret: null,
  publisher: null,
  retentionYears: 3,
  shopOpen: false,
  playEnabled: true,
  giftsEnabled: false,
  giftsOnline: false,
  shiftsEnabled: false,
  grantsEnabled: false,
  vatMention: 'TVA non applicable, art. 261-7-1 du CGI',
  paymentTerms:
    "Pas d'escompte pour paiement anticipé. Pour un client professionnel, tout retard entraîne des pénalités de trois " +
    "fois le taux d'intérêt légal et une indemnité forfaitaire de 40 € pour frais de recouvrement.",
  treasurerEmail: null,
  monthlyExport: false,
  requireApproval: false,
  bookingNeedsMembership: false,
  divisions: ['Régional 1', 'Départemental 3', 'Départemental 4', 'Vétérans'],
  holidayRegion: 'metropole',
  schoolZone: null,
}
