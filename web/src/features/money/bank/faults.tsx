import type { ReactNode } from 'react'
import type { LineFault, StatementPreview } from '#shared/money/bank/statements'
import { plural } from '#shared/platform/format'
import { Banner } from '../../../ui/states'

type Remarks = Partial<Pick<StatementPreview, 'errors' | 'leftOut' | 'notes' | 'contradictions'>>

function Group({ title, kind, list }: { title: string; kind: 'info' | 'warning'; list: LineFault[] }): ReactNode {
  if (list.length === 0) return null
  return (
    <Banner kind={kind}>
      <p>
        <strong>{title}</strong>
      </p>
      <ul className="bank-scroll lines small" tabIndex={0} aria-label={title}>
        {list.map(({ line, message }, index) => (
          <li key={index}>
            Ligne {line} : {message}
          </li>
        ))}
      </ul>
    </Banner>
  )
}

/** All that a file's reading has to say besides its lines. */
export function Faults({
  of: { errors = [], leftOut = [], notes = [], contradictions = [] },
}: {
  of: Remarks
}): ReactNode {
  return (
    <>
      <Group kind="warning" list={contradictions} title="Ce relevé se contredit" />
      <Group kind="warning" list={errors} title={plural(errors.length, 'ligne non lue', 'lignes non lues')} />
      <Group kind="info" list={notes} title={plural(notes.length, 'point à vérifier', 'points à vérifier')} />
      <Group
        kind="info"
        list={leftOut}
        title={plural(leftOut.length, 'ligne laissée de côté', 'lignes laissées de côté')}
      />
    </>
  )
}
