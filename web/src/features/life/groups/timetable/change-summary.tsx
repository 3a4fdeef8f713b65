import type { ReactNode } from 'react'
import type { ChangePreview, SeanceChange } from '#shared/life/groups/groups'
import { formatDate, formatHours, formatWeekday, plural, type Span } from '#shared/platform/format'

/** For one séance and for several. Those that someone should look at come unfolded. */
const KINDS: Record<SeanceChange['kind'], [one: string, many: string, isOpen?: true]> = {
  moved: ['séance déplacée, avec ses inscrits', 'séances déplacées, avec leurs inscrits'],
  updated: ['séance mise à jour, à la même heure', 'séances mises à jour, à la même heure'],
  created: ['séance ajoutée', 'séances ajoutées'],
  reinstated: ['séance rétablie', 'séances rétablies'],
  removed: ['séance supprimée', 'séances supprimées'],
  cancelled: ['séance annulée', 'séances annulées', true],
  kept: ['séance modifiée à la main, qui ne change pas', 'séances modifiées à la main, qui ne changent pas', true],
}

const when = (span: Span): string =>
  `${formatWeekday(span.startsAt)} ${formatDate(span.startsAt)}, ${formatHours(span)}`

export function ChangeSummary({ seances, told }: ChangePreview): ReactNode {
  return (
    <>
      <ul className="lined">
        {Object.entries(KINDS).map(([wanted, [one, many, isOpen]]) => {
          const listed = seances.filter(({ kind }) => kind === wanted)
          return (
            listed.length > 0 && (
              <li key={wanted}>
                <details className="numbers" open={isOpen}>
                  <summary>{plural(listed.length, one, many)}</summary>
                  <ul className="stack tight small">
                    {listed.map((seance) => (
                      <li key={seance.id}>
                        {when(seance)}
                        {seance.reason && ` (${seance.reason})`}
                        {seance.was && <p className="muted">Au lieu de {when(seance.was)}</p>}
                      </li>
                    ))}
                  </ul>
                </details>
              </li>
            )
          )
        })}
      </ul>
      <p>
        {told > 0
          ? `Ce changement concerne ${plural(told, 'personne')} : chaque famille reçoit un seul email.`
          : "Personne n'est à prévenir."}
      </p>
    </>
  )
}
