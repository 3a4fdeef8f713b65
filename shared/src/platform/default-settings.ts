import type { Settings, TemplateSeance } from './settings'

const at = (weekday: number, from: string, to: string): Settings['openingHours'][number] => ({ weekday, from, to })

const training = (id: string, title: string, capacity: number): Omit<TemplateSeance, 'weekday' | 'from' | 'to'> => ({
  id,
  title,
  capacity,
  typeId: 'training',
  inSchoolHolidays: false,
})

const freePlay = (id: string): ReturnType<typeof training> => ({
  ...training(id, 'Jeu Libre', 28),
  typeId: 'free-play',
})

/** The table holds only what a club has changed, so a new setting needs no migration. */
export const DEFAULT_SETTINGS: Settings = {
  name: 'Club de badminton',
  tagline: 'Le badminton pour tous, du loisir à la compétition',
  foundedYear: null,
  labelStars: 0,
  logoId: null,
  venue: 'Complexe sportif',
  address: null,
  phone: null,
  messaging: null,
  email: null,
  map: null,
  openingHours: [at(1, '17:30', '23:00'), at(2, '20:00', '23:30'), at(4, '17:30', '23:00')],
  timetable: [
    { ...at(1, '17:30', '18:30'), audience: 'youth', label: 'Mini Bad (6-9 ans)' },
    { ...at(1, '18:30', '20:00'), audience: 'youth', label: 'Adolescents (10-16 ans)' },
    { ...at(4, '17:30', '19:00'), audience: 'youth', label: 'Adolescents (10-16 ans)' },
    { ...at(1, '20:00', '21:00'), audience: 'adults', label: 'Loisirs (encadré)' },
    { ...at(4, '19:00', '20:00'), audience: 'adults', label: 'Compétiteurs' },
    { ...at(1, '20:00', '23:00'), audience: 'free-play', label: 'Tous niveaux' },
    { ...at(2, '20:00', '23:30'), audience: 'free-play', label: 'Tous niveaux' },
    { ...at(4, '20:00', '23:00'), audience: 'free-play', label: 'Tous niveaux' },
  ],
  legalForm: null,
  registerReference: null,
  siret: null,
  publisher: null,
  retentionYears: 3,
  shopOpen: false,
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
  weeklyTemplate: [
    { ...at(1, '17:30', '18:30'), ...training('monday-mini-bad', 'Mini Bad', 16) },
    { ...at(1, '18:30', '20:00'), ...training('monday-teens', 'Adolescents', 24) },
    { ...at(1, '20:00', '21:00'), ...training('monday-leisure', 'Adultes Loisirs', 24) },
    { ...at(1, '20:00', '23:00'), ...freePlay('monday-free-play') },
    { ...at(2, '20:00', '23:30'), ...freePlay('tuesday-free-play') },
    { ...at(4, '17:30', '19:00'), ...training('thursday-teens', 'Adolescents', 24) },
    { ...at(4, '19:00', '20:00'), ...training('thursday-competitors', 'Adultes Compétiteurs', 16) },
    { ...at(4, '20:00', '23:00'), ...freePlay('thursday-free-play') },
  ],
}
