/** What a column of a members' file can hold. */
export const IMPORT_FIELDS = {
  lastName: 'Nom',
  firstName: 'Prénom',
  fullName: 'Nom et prénom ensemble',
  birthDate: 'Date de naissance',
  gender: 'Genre',
  email: 'Email',
  phone: 'Téléphone',
  address: 'Adresse',
  postalCode: 'Code postal',
  city: 'Ville',
  licenceNumber: 'Numéro de licence',
  contact1Name: 'Nom du contact 1',
  contact1Email: 'Email du contact 1',
  contact1Phone: 'Téléphone du contact 1',
  contact2Name: 'Nom du contact 2',
  contact2Email: 'Email du contact 2',
  contact2Phone: 'Téléphone du contact 2',
  singles: 'Classement en simple',
  doubles: 'Classement en double',
  mixed: 'Classement en mixte',
  rankedOn: 'Date du classement',
  category: 'Catégorie FFBaD',
  season: 'Saison',
  fileState: 'État du dossier',
  validated: 'Adhérent validé',
}
export type ImportField = keyof typeof IMPORT_FIELDS

export const IMPORT_FIELD_NAMES = Object.keys(IMPORT_FIELDS) as ImportField[]
