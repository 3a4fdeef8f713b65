import type { Member } from '#people/public'
import type { MemberPage } from '#shared/office/member-page/member-page'
import { seasonName } from '#shared/platform/season'
import { PIECES } from '#shared/season/memberships/checklist-rules'
import type { DatedPlace } from './places'

type Line = [at: string | undefined, label: string]

/** Tells nothing that the parts given do not hold. */
export function historyOf(
  member: Member,
  { fees = [], checklists = [], groups = [] }: Pick<MemberPage, 'fees' | 'checklists'> & { groups?: DatedPlace[] },
): MemberPage['history'] {
  const lines: Line[] = [
    ...groups.map(({ since, name, status }): Line => [
      since,
      status === 'confirmed' ? `Entrée dans le groupe ${name}` : `En liste d'attente du groupe ${name}`,
    ]),
    ...checklists.flatMap(({ health, parental, image, remindedAt }): Line[] => [
      [remindedAt, 'Relance pour le dossier'],
      [health?.date, `Pièce du dossier : ${PIECES.health}`],
      [parental?.date, `Pièce du dossier : ${PIECES.parental}`],
      [image.at(-1)?.date, `Pièce du dossier : ${PIECES.image}`],
    ]),
    ...fees.flatMap(({ season, planName, createdAt, cancelledAt }): Line[] => [
      [cancelledAt, `Adhésion ${seasonName(season)} annulée`],
      [createdAt, `Adhésion ${seasonName(season)}, forfait ${planName}`],
    ]),
    [member.createdAt, 'Création de la fiche'],
  ]
  return lines.flatMap(([at, label]) => (at ? { at, label } : [])).sort((a, b) => b.at.localeCompare(a.at))
}
